/** What follows `ruleproof` to play something again, less the engine: its command may hold secrets, so none is stored. */

import type { Declaration } from "../model/declaration.ts";
import type { CaseResult, Selection } from "../model/results.ts";
import { pathArgument } from "./shell.ts";

export function rerunArguments({ id, kind, source, failure }: CaseResult, selection: Selection): string[] {
  const filters = (globs: string[]): string[] => globs.flatMap((glob) => ["--filter", glob]);
  const recorded = kind === "recording" && source.bundled ? ["--recorded"] : [];
  const files = source.borrows ? selection.paths : [source.file];
  if (!failure?.leak) return ["run", ...(source.bundled ? recorded : files.map(pathArgument)), "--filter", id];
  const { after, shard } = failure.leak;
  const cases = ["run", ...selection.paths.map(pathArgument)];
  if (after) return [...cases, ...recorded, ...filters([...after, id])];
  const flags = {
    suite: selection.suite,
    kind: selection.kind,
    versions: selection.narrow?.versions?.join(),
    shard: shard && `${shard.index}/${shard.count}`,
  };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : []));
  return [...cases, ...(selection.recorded ? ["--recorded"] : []), ...filters(selection.filters), ...given];
}

export function flagsOf(narrow: Declaration = {}): [flag: string, list: string][] {
  return Object.entries(narrow).map(([key, entries = []]) => [`--${key}`, entries.join(",")]);
}

/** The flags that narrow the engine's declaration, which a rerun needs too. `--versions` only chooses cases. */
export function narrowingArguments({ narrow }: Selection): string[] {
  return flagsOf(narrow)
    .filter(([flag]) => flag !== "--versions")
    .flat();
}
