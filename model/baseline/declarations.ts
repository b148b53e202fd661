/** What the engine declares, against what it declared when the baseline was written. */

import { type Declaration, entriesOf } from "../declaration.ts";
import type { Change, Results } from "../results.ts";
import type { Suite } from "../suite.ts";
import { suiteNamed } from "../suites.ts";
import type { Baseline } from "./baseline.ts";

export function declarationChanges(baseline: Baseline, results: Results): Change[] {
  return [
    ...droppedSuites(baseline, results).map(
      (id): Change => ({ kind: "suite-dropped", id, was: "run", now: "not named" }),
    ),
    ...Object.entries(declarationsIn(baseline, results)).flatMap(([name, now]) => {
      const [suite, was] = [suiteNamed(name), baseline.suites[name]];
      return Object.entries(was ? suite.declarable : {}).flatMap(([key, { absent }]) => {
        const change = changeOfKey(suite, key, was ?? {}, now);
        const isIdle = absent && change?.kind === "declares-more" && !bringsCases(baseline, results);
        return change && !isIdle ? [change] : [];
      });
    }),
  ];
}

/** A version or an extra that the engine takes up leaves nothing to hold it to, until cases come with it. */
function bringsCases({ seen }: Baseline, { cases }: Results): boolean {
  return cases.some(
    ({ id, status, version, source }) => status === "passed" && (version || source.bundled) && !seen.has(id),
  );
}

export function droppedSuites({ suites }: Baseline, results: Results): string[] {
  const wasAsked = (name: string): boolean =>
    suites[name] === null ? results.unnamedSuites.includes(name) : (results.selection.suite ?? name) === name;
  return Object.keys(suites).filter((name) => !results.suites[name] && wasAsked(name));
}

/** `--versions` chooses cases, as `--suite` does, so a run under it says nothing of the other versions. */
export function declarationsIn(baseline: Baseline, { suites, selection }: Results): Record<string, Declaration> {
  const chosen = selection.narrow?.versions;
  const whole = (name: string, now: Declaration): Declaration => {
    const was = baseline.suites[name];
    const before = chosen && was && entriesOf(suiteNamed(name), was, "versions");
    return before ? { ...now, versions: [...new Set([...before, ...(now.versions ?? [])])].sort() } : now;
  };
  return Object.fromEntries(Object.entries(suites).map(([name, now]) => [name, whole(name, now)]));
}

function changeOfKey(suite: Suite, key: string, was: Declaration, now: Declaration): Change | undefined {
  const { negative, values } = suite.declarable[key] ?? {};
  const spelt = (declaration: Declaration): readonly string[] | undefined =>
    entriesOf(suite, declaration, key) ?? (negative ? [] : values);
  const [before, after] = [spelt(was), spelt(now)];
  const id = `hello.${suite.name}.${key}`;
  if (!before || !after) {
    if (before === after) return undefined;
    const describe = (entries?: readonly string[]): string => (entries ? `only ${entries.join(", ")}` : "any");
    return { kind: after ? "declares-less" : "declares-more", id, was: describe(before), now: describe(after) };
  }
  const lost = before.filter((entry) => !after.includes(entry));
  const gained = after.filter((entry) => !before.includes(entry));
  if (lost.length + gained.length === 0) return undefined;
  const describe = (has: string[], lacks: string[]): string =>
    [has.length > 0 && `with ${has.join(", ")}`, lacks.length > 0 && `without ${lacks.join(", ")}`]
      .filter(Boolean)
      .join(" and ");
  const kind = (negative ? gained : lost).length > 0 ? "declares-less" : "declares-more";
  return { kind, id, was: describe(lost, gained), now: describe(gained, lost) };
}
