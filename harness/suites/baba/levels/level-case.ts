/** Plays a level on the reference, and writes what happened as cases. */

import { parse } from "node:path";
import { canStart, inVersion, type Level } from "../../../../model/baba/levels/level.ts";
import {
  differencesOf,
  type Play,
  type Playthrough,
  playMoves,
  statesAfter,
} from "../../../../model/baba/levels/play.ts";
import { groupBy } from "../../../../model/collections.ts";
import { RunError } from "../../../../model/errors.ts";
import type { Fields } from "../../../../model/fields.ts";
import { equals } from "../../../../model/patterns/match.ts";
import { clip, plural } from "../../../../model/text.ts";
import { type BabaAction, type BabaSetup, type BabaState, startBaba } from "../../../../reference/baba/index.ts";
import { caseFileText } from "../../../cases/write.ts";
import { LIMITS, megabytes } from "../../../limits.ts";
import { draftExpectation, writeSetup } from "../writing.ts";

/** What one case holds: the first `length` moves, in some versions. */
interface Span {
  length: number;
  isCertain: boolean;
  playthroughs: Playthrough[];
}

/** Each prints a board, so one for every move of a long solution would be unreadable. */
const MOST_CHECKPOINTS = 20;

export function levelCaseFile(level: Level, moves: readonly BabaAction[]): { text: string; warnings: string[] } {
  const play = playMoves(level, moves);
  const warnings = [...level.warnings, ...warningsOf(play, moves)];
  const comment = [
    `Imported from ${parse(level.file).base}. The expectations come from ruleproof's reference engine, not from the game:`,
    "read them before you keep them.",
    ...warnings.map((warning) => `Warning: ${warning}.`),
  ].join("\n");
  for (const checkpoints of [MOST_CHECKPOINTS, 1]) {
    const text = caseFileText("baba", levelCases(level, moves, play, checkpoints), comment);
    if (Buffer.byteLength(text) <= LIMITS.fileSize) return { text, warnings };
  }
  const problem = `${level.file}: its case would be over ${megabytes(LIMITS.fileSize)}, the limit`;
  throw new RunError(problem, "use a smaller level");
}

/** One case, unless the versions end at different moves or play becomes uncertain. The first has the whole game. */
export function levelCases(level: Level, moves: readonly BabaAction[], play: Play, checkpoints: number): Fields[] {
  const { name } = parse(level.file);
  const id = `imported/${name.trim().replace(/\s+/g, "-")}`;
  return spansOf(play).map((span, index) => {
    const { length, isCertain } = span;
    const stride = Math.ceil(length / checkpoints);
    const even = Array.from({ length }, (_, move) => move + 1).filter((move) => move % stride === 0);
    const checked = [0, ...even, ...play.partings.map(({ move }) => move), length].filter((move) => move <= length);
    const does = length === 0 ? "starts" : index === 0 ? "plays" : `plays up to move ${length}`;
    return {
      id: index === 0 ? id : `${id}-${isCertain ? "certain" : "uncertain"}-to-${length}`,
      title: `The level "${clip(level.title ?? name, 200)}" ${does} as on the reference`,
      covers: coversOf(span),
      advisory: !isCertain || undefined,
      ...bodyOf(level.setup, moves.slice(0, length), span, [...new Set(checked)]),
    };
  });
}

function spansOf({ playthroughs }: Play): Span[] {
  const shared = Math.min(...playthroughs.map(({ played }) => played));
  const wanted = playthroughs.flatMap((playthrough) => {
    // No turn runs at the start, so the objects' tiles are certain there.
    const certain = Math.min(playthrough.played, ...playthrough.doubts.map(({ move }) => Math.max(move - 1, 0)));
    const lengths = new Set([playthrough.played, shared, certain]);
    return [...lengths].map((length) => ({ length, isCertain: length <= certain, playthrough }));
  });
  return [...groupBy(wanted, ({ length, isCertain }) => `${length} ${isCertain}`).values()].map((alike) => ({
    ...(alike[0] as (typeof wanted)[number]),
    playthroughs: alike.map(({ playthrough }) => playthrough),
  }));
}

function coversOf({ playthroughs, length }: Span): string[] | undefined {
  const fired = playthroughs.flatMap(({ version, quirks }) =>
    [...new Set(quirks.flatMap(({ clause, move }) => (move <= length ? clause : [])))].map((clause) => ({
      clause,
      version,
    })),
  );
  const covers = [...groupBy(fired, ({ clause }) => clause)].flatMap(([clause, where]) =>
    where.length === playthroughs.length ? clause : where.map(({ version }) => `${clause}@${version}`),
  );
  return covers.length > 0 ? covers.sort() : undefined;
}

/** The keys for the setup, and for the expectations after the `checked` numbers of moves. */
function bodyOf(given: BabaSetup, moves: readonly BabaAction[], { playthroughs }: Span, checked: number[]): Fields {
  const versions = playthroughs.map(({ version }) => version);
  const { vocabulary, ...plain } = given;
  const isAsGood =
    vocabulary && versions.every((one) => playsAlike(inVersion(given, one), inVersion(plain, one), moves));
  const setups = versions.map((version) => inVersion(isAsGood ? plain : given, version));
  const states = setups.map((setup) => statesAfter(setup, moves, checked));
  const expectationsAfter = (count: number): Fields => {
    const [expect, ...others] = states.map((each) => draftExpectation(each.get(count) as BabaState, given));
    const differing = others.flatMap((other, index) =>
      equals(other, expect) ? [] : [[`expect@${versions[index + 1]}`, other]],
    );
    return { expect, ...Object.fromEntries(differing) };
  };
  const steps = checked
    .toSorted((a, b) => a - b)
    .flatMap((count, index, counts) => {
      const step = moves.slice(counts[index - 1], count);
      return count === 0 ? [] : { do: step.length === 1 ? step[0] : step, ...expectationsAfter(count) };
    });
  return {
    versions: versions.join() === "448" ? undefined : versions.map(Number),
    // A board will do only if it reads right in every version.
    ...(setups.some((setup) => "setup" in writeSetup(setup)) ? { setup: setups[0] } : writeSetup(setups[0])),
    ...expectationsAfter(0),
    steps: steps.length > 0 ? steps : undefined,
  };
}

function playsAlike(setup: BabaSetup, other: BabaSetup, moves: readonly BabaAction[]): boolean {
  if (!canStart(other)) return false;
  const [first, second] = [startBaba(setup), startBaba(other)];
  const agree = (): boolean => differencesOf(first.state(), second.state()).length === 0;
  const agreeAfter = (move: BabaAction): boolean => {
    first.play(move);
    second.play(move);
    return agree();
  };
  return agree() && moves.every(agreeAfter);
}

function warningsOf({ playthroughs }: Play, moves: readonly BabaAction[]): string[] {
  const all = playthroughs.flatMap(({ version, played, status, doubts }) => {
    const rest = plural(moves.length - played, "later move");
    const from = doubts[0]?.move ? `move ${doubts[0].move}` : "the start";
    const reasons = doubts.map(({ reason }) => reason).join(", ");
    return [
      ...(played < moves.length
        ? [`the status is "${status}" after move ${played}, so the case leaves out ${rest}`]
        : []),
      ...(reasons ? [`from ${from} on the game is not certain (${reasons}), so later moves are not judged`] : []),
    ].map((warning) => ({ version, warning }));
  });
  return [...groupBy(all, ({ warning }) => warning)].map(([warning, where]) =>
    where.length === playthroughs.length ? warning : `in ${where[0]?.version}, ${warning}`,
  );
}
