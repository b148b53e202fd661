/** Plays a level on the reference, and writes what happened as a case. */

import { parse } from "node:path";
import type { Level } from "../../../../model/baba/levels/level.ts";
import { hasLeftLevel } from "../../../../model/baba/status.ts";
import { RunError } from "../../../../model/errors.ts";
import type { Fields } from "../../../../model/fields.ts";
import { clip, plural } from "../../../../model/text.ts";
import { type BabaAction, type BabaState, startBaba } from "../../../../reference/baba/index.ts";
import { type Game, GameError, Trace } from "../../../../reference/game.ts";
import { caseFileText } from "../../../cases/write.ts";
import { LIMITS, megabytes } from "../../../limits.ts";
import { draftExpectation, writeSetup } from "../writing.ts";

export interface LevelCase {
  text: string;
  warnings: string[];
}

interface Checkpoint {
  moves: BabaAction[];
  state: BabaState;
}

/** Each prints a board, so one for every move of a long solution would be unreadable. */
const MOST_CHECKPOINTS = 20;

export function levelCase(level: Level, moves: readonly BabaAction[]): LevelCase {
  const { setup, file, title } = level;
  const trace = new Trace();
  const game = start(level, trace);
  const expect = draftExpectation(game.state(), setup);
  const { checkpoints, warnings: ofPlay } = play(game, moves, trace);
  const warnings = [...level.warnings, ...ofPlay];
  const { name, base } = parse(file);
  const comment = [
    `Imported from ${base}. The expectations come from ruleproof's reference engine, not from the game:`,
    "read them before you keep them.",
    ...warnings.map((warning) => `Warning: ${warning}.`),
  ].join("\n");
  const head: Fields = {
    id: `imported/${name.trim().replace(/\s+/g, "-")}`,
    title: `The level "${clip(title ?? name, 200)}" ${moves.length > 0 ? "plays" : "starts"} as on the reference`,
    covers: trace.quirks.size > 0 ? [...trace.quirks].sort() : undefined,
    ...writeSetup(setup),
    expect,
  };

  for (const kept of [checkpoints, onlyTheLast(checkpoints)]) {
    const steps = kept.map(({ moves, state }) => ({
      do: moves.length === 1 ? moves[0] : moves,
      expect: draftExpectation(state, setup),
    }));
    const text = caseFileText("baba", [{ ...head, ...(steps.length > 0 && { steps }) }], comment);
    if (Buffer.byteLength(text) <= LIMITS.fileSize) return { text, warnings };
  }
  throw new RunError(`${file}: its case would be over ${megabytes(LIMITS.fileSize)}, the limit`, "use a smaller level");
}

function start({ setup, file }: Level, trace: Trace): Game<BabaState, BabaAction> {
  try {
    return startBaba(setup, { trace });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new RunError(
      `${file}: the reference cannot start this level: ${error.message}`,
      "keep to the words of version 448; --json prints the setup without playing it",
    );
  }
}

function play(
  game: Game<BabaState, BabaAction>,
  moves: readonly BabaAction[],
  { unsettled }: Trace,
): { checkpoints: Checkpoint[]; warnings: string[] } {
  const stride = Math.ceil(moves.length / MOST_CHECKPOINTS);
  const checkpoints: Checkpoint[] = [];
  const warnings: string[] = [];
  let [played, checked, settled] = [0, 0, 0];
  for (const move of moves) {
    game.play(move);
    played += 1;
    if (unsettled.size === 0) settled = played;
    const state = game.state();
    const isOver = hasLeftLevel(state.status);
    if (isOver || played === moves.length || played - checked === stride) {
      checkpoints.push({ moves: moves.slice(checked, played), state });
      checked = played;
    }
    if (isOver && played < moves.length) {
      const rest = plural(moves.length - played, "later move");
      warnings.push(`the status is "${state.status}" after move ${played}, so the case leaves out ${rest}`);
      break;
    }
  }
  if (unsettled.size > 0) {
    const from = played === 0 ? "the start" : `move ${settled + 1}`;
    warnings.push(
      `from ${from} on the game is not certain (${[...unsettled].join(", ")}), so a right engine may differ`,
    );
  }
  return { checkpoints, warnings };
}

function onlyTheLast(checkpoints: readonly Checkpoint[]): Checkpoint[] {
  return checkpoints.slice(-1).map(({ state }) => ({ moves: checkpoints.flatMap(({ moves }) => moves), state }));
}
