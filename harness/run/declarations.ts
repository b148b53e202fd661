import { checkFlagsAgainst, type Declaration, narrowed, narrowingFor } from "../../model/declaration.ts";
import type { Selection } from "../../model/results.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";

/** What is asked of the engine, for each suite that both it and the selection name. */
export function declarationsFor(
  declared: Record<string, Declaration>,
  { suite }: Pick<Selection, "suite">,
  flags: Declaration = {},
): Record<string, Declaration> {
  const names = [...SUITES.keys()].filter((name) => declared[name] && (suite ?? name) === name);
  const narrowing = narrowingFor(names.map(suiteNamed), flags);
  for (const [name, further] of narrowing) checkFlagsAgainst(suiteNamed(name), declared[name] ?? {}, further);
  return Object.fromEntries(
    names.map((name) => [name, narrowed(suiteNamed(name), declared[name] ?? {}, narrowing.get(name) ?? {})]),
  );
}
