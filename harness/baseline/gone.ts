/** Which of a baseline's cases a run should have met, and did not. */

import { existsSync, realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import type { Baseline, Seen } from "../../model/baseline/baseline.ts";
import { playsVersion } from "../../model/declaration.ts";
import type { CaseResult, Results, Selection } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { versionOf } from "../../model/versions.ts";
import { filterOf } from "../cases/filter.ts";
import { withSlashes } from "../files/paths.ts";

const RECORDED = "recorded";

/** A baseline's paths count from its own folder, so that it can be used from any other. */
export function originOf({ source, kind }: CaseResult, folder: string): Seen["from"] {
  if (source.bundled) return kind === "recording" ? RECORDED : undefined;
  return withSlashes(relative(folder, source.file));
}

/** `selected` has the ids of the whole selection, whichever of them this shard played. */
export async function goneFrom(
  baseline: Baseline,
  folder: string,
  { selection, suites }: Results,
  selected: ReadonlySet<string>,
): Promise<Seen[]> {
  const passesFilters = await filterOf(selection.filters);
  const isPlayed = ({ suite, version }: Seen): boolean => {
    if (suite === undefined) return !selection.suite;
    const [rules, declared] = [suiteNamed(suite), suites[suite]];
    return declared !== undefined && playsVersion(rules, declared, versionOf(rules, { version }));
  };
  const isChosen = ({ id, version, kind, covers = [] }: Seen): boolean =>
    (selection.kind ?? kind) === kind && passesFilters({ id, version, kind: kind ?? "rule", covers });
  const absent = [...baseline.seen.values()].filter(
    (seen) => !selected.has(seen.id) && isPlayed(seen) && isChosen(seen),
  );
  const read = new Set([...new Set(absent.map(({ from }) => from))].filter((from) => wasRead(from, folder, selection)));
  return absent.filter(({ from }) => read.has(from));
}

function wasRead(from: Seen["from"], folder: string, { paths, recorded }: Selection): boolean {
  if (from === undefined) return paths.length === 0;
  if (from === RECORDED) return recorded;
  const file = resolve(folder, from);
  // A shell's glob names only the files that are left.
  if (!existsSync(file)) return paths.length > 0;
  return paths.some((path) => (existsSync(path) ? isWithin(file, path) : matchesGlob(file, path)));
}

/** The baseline and the command line may reach one file through different links. */
function spellingsOf(path: string): string[] {
  return [resolve(path), realpathSync(path)];
}

function isWithin(file: string, root: string): boolean {
  return spellingsOf(file).some((one) => spellingsOf(root).some((other) => (one + sep).startsWith(other + sep)));
}

/** The glob is matched as it was typed: the folders above it may have brackets in their names. */
function matchesGlob(file: string, glob: string): boolean {
  const { base, glob: pattern } = picomatch.scan(withSlashes(glob));
  const root = base || ".";
  const isMatch = picomatch([pattern || "**", `${pattern}/**`]);
  const within = existsSync(root) ? spellingsOf(root) : [];
  return within.some((top) => spellingsOf(file).some((one) => isMatch(withSlashes(relative(top, one)))));
}
