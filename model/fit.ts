/** Whether an engine may be sent a scenario, by all that it declares but `reports`. */

import type { Case, Scenario } from "./case.ts";
import { type Declaration, entriesOf, narrowsInput, playsVersion } from "./declaration.ts";
import type { Fit, Suite } from "./suite.ts";
import { versionIn, versionOf } from "./versions.ts";

/** A case knows its version better than a setup that is malformed on purpose, and may know how its game goes. */
export function fitOf(
  suite: Suite,
  scenario: Scenario,
  declaration: Declaration,
  known: Pick<Case, "version" | "foreseen"> = {},
): Fit {
  const needed = versionOf(suite, { version: known.version ?? versionIn(suite, scenario.setup) });
  if (!playsVersion(suite, declaration, needed)) return { unmet: [`versions:${needed}`] };
  const lacksExtras = entriesOf(suite, declaration, "extras")?.length !== suite.declarable.extras?.values?.length;
  const isPartial = narrowsInput(suite, declaration);
  const shown = isPartial || lacksExtras ? suite.usesOf(scenario) : [];
  const ruledOut = ruledOutBy(suite, shown, declaration);
  if (ruledOut || !isPartial) return { unmet: ruledOut ?? unmetAmong(suite, shown, declaration) };
  const { uses, unmet = [], translation } = suite.usesInPlay(scenario, declaration, known.foreseen);
  return { unmet: [...unmetAmong(suite, [...new Set([...shown, ...uses])], declaration), ...unmet], translation };
}

/**
 * The needs of a scenario whose content alone shows two or more. It is not played to find others: no one addition to
 * the engine would unlock it, and a small engine would spend its run on the scenarios that it skips.
 */
export function ruledOutBy(suite: Suite, uses: readonly string[], declaration: Declaration): string[] | undefined {
  const unmet = unmetAmong(suite, uses, declaration);
  return unmet.length >= 2 ? unmet : undefined;
}

/** Those of some uses, each as `key:value`, that a declaration does not allow. */
export function unmetAmong(suite: Suite, uses: readonly string[], declaration: Declaration): string[] {
  return uses.filter((use) => {
    const key = use.slice(0, use.indexOf(":"));
    const isListed = entriesOf(suite, declaration, key)?.includes(use.slice(key.length + 1));
    return isListed === (suite.declarable[key]?.negative ?? false);
  });
}
