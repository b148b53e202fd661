/** What an engine says it supports, from its hello reply and from flags. */

import { groupBy } from "./collections.ts";
import { RunError } from "./errors.ts";
import { isMap } from "./fields.ts";
import { isShortFor, suggest } from "./hints.ts";
import { show } from "./patterns/differences.ts";
import type { DeclarableKey, Suite } from "./suite.ts";

/** What an engine supports of one suite. An absent key means full support, except for the keys that widen. */
export type Declaration = Partial<Record<string, string[]>>;

/** `origin` says where the declaration came from, for messages. */
export function readDeclaration(suite: Suite, written: unknown, origin: string): Declaration {
  if (!isMap(written)) throw new RunError(`${origin}: "${suite.name}" is ${show(written)}`, "give {} for full support");
  const entries = Object.entries(written).map(([key, list]): [string, string[]] => {
    const rules = Object.hasOwn(suite.declarable, key) ? suite.declarable[key] : undefined;
    if (!rules)
      throw new RunError(`${origin}: ${suite.name} has no key "${key}"`, suggest(key, Object.keys(suite.declarable)));
    return [key, readList(list, rules, `${origin}: "${key}" of ${suite.name}`)];
  });
  const declaration = Object.fromEntries(entries);
  if (declaration.versions?.length === 0)
    throw new RunError(`${origin}: "versions" of ${suite.name} is empty`, "name at least one, or leave the key out");
  return declaration;
}

function readList(
  list: unknown,
  { values, ignored, required = [], negative }: DeclarableKey,
  subject: string,
): string[] {
  if (!Array.isArray(list) || !list.every((item) => typeof item === "string" || typeof item === "number")) {
    throw new RunError(`${subject} is not a list of names`, "give a list, or leave the key out for full support");
  }
  const entries = [...new Set(list.map((item) => String(item).trim().toLowerCase()))].filter(
    (entry) => !ignored?.has(entry),
  );
  const unknown = entries.find((entry) => values && !values.includes(entry));
  const quirks = negative ? "; a clause must be a quirk of this suite, as `ruleproof list --clauses` shows" : "";
  if (unknown !== undefined)
    throw new RunError(
      `${subject} has the unknown entry "${unknown}"`,
      suggest(unknown, values ?? [], `docs/protocol.md lists the entries${quirks}`),
    );
  const missing = required.filter((entry) => !entries.includes(entry));
  if (missing.length > 0)
    throw new RunError(`${subject} lacks ${missing.join(" and ")}`, `it must hold at least ${required.join(", ")}`);
  return entries;
}

/** A key's entries, or what leaving it out stands for. Undefined means that it sets no bounds. */
export function entriesOf(suite: Suite, declaration: Declaration, key: string): readonly string[] | undefined {
  return declaration[key] ?? suite.declarable[key]?.absent;
}

/** The declaration of an engine that plays every version and takes every extra. */
export function everything(suite: Suite): Declaration {
  const widening = Object.entries(suite.declarable).filter(([, { absent }]) => absent);
  return Object.fromEntries(widening.map(([key, { values = [] }]) => [key, [...values]]));
}

/** Whether it keeps scenarios from the engine that an engine declaring `{}` would be sent. */
export function narrowsInput(suite: Suite, declaration: Declaration): boolean {
  return Object.keys(declaration).some((key) => key !== "reports" && !suite.declarable[key]?.absent);
}

export function playsVersion(suite: Suite, declaration: Declaration, version: string | undefined): boolean {
  return version === undefined || (entriesOf(suite, declaration, "versions")?.includes(version) ?? true);
}

/** Refuses flags that ask for a version or an extra that the engine does not declare, as nothing would come of it. */
export function checkFlagsAgainst(suite: Suite, declared: Declaration, flags: Declaration): void {
  for (const [key, entries = []] of Object.entries(flags).filter(([name]) => suite.declarable[name]?.absent)) {
    const beyond = entries.filter((entry) => !entriesOf(suite, declared, key)?.includes(entry));
    if (beyond.length > 0)
      throw new RunError(
        `--${key} names ${beyond.join(" and ")}, which the engine does not declare`,
        `add "${key}":${JSON.stringify(entries)} to "${suite.name}" in its hello; a flag can only narrow`,
      );
  }
}

/** A declaration within the keys that `further` gives. It never asks for more than either does. */
export function narrowed(suite: Suite, declared: Declaration, further: Declaration): Declaration {
  const both = Object.entries(further).map(([key, entries = []]) => {
    const before = entriesOf(suite, declared, key);
    if (!before) return [key, entries];
    return [
      key,
      suite.declarable[key]?.negative
        ? [...new Set([...before, ...entries])]
        : entries.filter((entry) => before.includes(entry)),
    ];
  });
  return { ...declared, ...Object.fromEntries(both) };
}

/**
 * Hands each flag to the suite that it suits best, as `--reports` exists in all of them with different entries.
 * What an engine lacks adds up, so each such entry goes to its own suite.
 */
export function narrowingFor(suites: readonly Suite[], flags: Declaration): Map<string, Declaration> {
  const narrowing = new Map<string, Declaration>();
  for (const [key, all = []] of Object.entries(flags)) {
    const having = suites.filter((suite) => Object.hasOwn(suite.declarable, key));
    const bestFor = (entries: readonly string[]): Suite => {
      const known = (suite: Suite): number =>
        entries.filter(
          (entry) =>
            suite.declarable[key]?.values?.some((value) => value === entry || isShortFor(entry, value)) ||
            entry.startsWith(`${suite.name}.`),
        ).length;
      const [best] = having.toSorted((a, b) => known(b) - known(a));
      if (!best) throw new RunError(`--${key} narrows none of the suites in this run`, "leave it out");
      return best;
    };
    const addsUp = having.some((suite) => suite.declarable[key]?.negative);
    for (const [suite, entries] of addsUp
      ? groupBy(all, (entry) => bestFor([String(entry)]))
      : [[bestFor(all.map(String)), all] as const]) {
      narrowing.set(suite.name, {
        ...narrowing.get(suite.name),
        ...readDeclaration(suite, { [key]: entries }, `--${key}`),
      });
    }
  }
  return narrowing;
}

export function reportsOf(suite: Suite, declaration: Declaration): readonly string[] {
  return declaration.reports ?? suite.declarable.reports?.values ?? [];
}

/** Where a suite lets an engine keep error codes of its own, they are compared only if it reports them. */
export function comparesErrorCodes(suite: Suite, declaration: Declaration): boolean {
  return (
    !suite.declarable.reports?.values?.includes("error-code") || reportsOf(suite, declaration).includes("error-code")
  );
}
