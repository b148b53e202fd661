/** A sketch as a case file. */

import { printBoard, printSetup, withoutDefaultFacing } from "../../../../model/baba/notation.ts";
import { boardOf, isOnBoard } from "../../../../model/baba/pieces.ts";
import { hasLeftLevel } from "../../../../model/baba/status.ts";
import { startBaba } from "../../../../reference/baba/index.ts";
import { type BabaAction, type BabaSetup, type BabaState, VERSIONS } from "../../../../reference/baba/types.ts";
import { Trace } from "../../../../reference/game.ts";

export interface CaseFile {
  text: string;
  /** Why the original might play it otherwise, if it might. */
  unsettled: string[];
  /** Whether it has a case that a run would judge. */
  isJudged: boolean;
}

export const CASE_ID = "mine/playground";

/**
 * Expects what the reference does with these moves, in each setup's version. Where the original may vary, the case is
 * advisory, and a second holds the part that is certain. Throws a `GameError` if a setup cannot start.
 */
export function caseFileOf(setups: readonly BabaSetup[], moves: readonly BabaAction[]): CaseFile {
  const drafts = setups.map((setup) => {
    const { played, settled, unsettled } = survey(setup, moves);
    const id = setups.length > 1 ? `${CASE_ID}-${setup.version ?? VERSIONS[0]}` : CASE_ID;
    const doubt = unsettled.length > 0 ? [`advisory: true # the original may vary: ${unsettled.join(", ")}`] : [];
    const certain =
      doubt.length > 0 && settled >= 0 ? caseLines(`${id}-certain-part`, setup, moves.slice(0, settled), []) : [];
    return {
      lines: [...caseLines(id, setup, moves.slice(0, played), doubt), ...certain],
      unsettled,
      isJudged: settled >= 0,
    };
  });
  return {
    text: `${[
      "suite: baba",
      ...block(
        "cases:",
        drafts.flatMap(({ lines }) => lines),
      ),
    ].join("\n")}\n`,
    unsettled: [...new Set(drafts.flatMap(({ unsettled }) => unsettled))],
    isJudged: drafts.some(({ isJudged }) => isJudged),
  };
}

/** How many moves the game takes, and after how many it is still certain: -1 if not even its start is. */
function survey(
  setup: BabaSetup,
  moves: readonly BabaAction[],
): { played: number; settled: number; unsettled: string[] } {
  const trace = new Trace();
  const game = startBaba(setup, { trace });
  let [played, settled] = [0, trace.unsettled.size > 0 ? -1 : 0];
  for (const move of moves) {
    if (hasLeftLevel(game.state().status)) break;
    game.play(move);
    played += 1;
    if (trace.unsettled.size === 0) settled = played;
  }
  return { played, settled, unsettled: [...trace.unsettled] };
}

function caseLines(id: string, setup: BabaSetup, moves: readonly BabaAction[], doubt: string[]): string[] {
  const game = startBaba(setup);
  for (const move of moves) game.play(move);
  const expect = block("expect:", expectationLines(setup, game.state()));
  return block(`- id: ${id}`, [
    "title: Say here what this board shows",
    ...(setup.version ? [`versions: [${setup.version}]`] : []),
    ...(setup.vocabulary ? [`vocabulary: ${JSON.stringify(setup.vocabulary)}`] : []),
    ...doubt,
    ...boardLines(printSetup(setup)),
    ...(moves.length > 0 ? block("steps:", block(`- do: [${moves.join(", ")}]`, expect)) : expect),
  ]);
}

function expectationLines(setup: BabaSetup, { status, into, objects }: BabaState): string[] {
  const end = boardOf(setup, objects.map(withoutDefaultFacing));
  const border = end.objects.filter((piece) => !isOnBoard(end, piece));
  return [
    `status: ${status}`,
    ...(into ? [`into: ${JSON.stringify(into)}`] : []),
    ...boardLines(printBoard(end)),
    ...(border.length > 0 ? [`border: ${JSON.stringify(border)}`] : []),
  ];
}

function boardLines(board: string): string[] {
  return block("board: |", board.trimEnd().split("\n"));
}

function block(head: string, lines: readonly string[]): string[] {
  return [head, ...lines.map((line) => `  ${line}`)];
}
