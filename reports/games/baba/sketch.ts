/** What the playground holds: a typed board and some moves. It travels as a link, and leaves as a case. */

import {
  BoardError,
  parseBoard,
  printBoard,
  printSetup,
  setupOf,
  withoutDefaultFacing,
} from "../../../model/baba/notation.ts";
import { isOnBoard } from "../../../model/baba/pieces.ts";
import { startBaba } from "../../../reference/baba/index.ts";
import { ACTIONS, type BabaAction, type BabaSetup } from "../../../reference/baba/types.ts";
import { WORDS } from "../../../reference/baba/vocabulary.ts";
import { Trace } from "../../../reference/game.ts";

export interface Sketch {
  board: string;
  moves: BabaAction[];
}

/** A link comes from anyone and runs when it is opened, so these are well below the engine's own limits. */
export const SKETCH_LIMITS = { characters: 50_000, side: 64, objects: 2_000, moves: 2_000 } as const;

export function sketchToHash({ board, moves }: Sketch): string {
  const rows = board.trim().replace(/[ \t]+/g, " ");
  return `#${new URLSearchParams({ board: rows, ...(moves.length > 0 && { moves: moves.join(" ") }) })}`;
}

/** The sketch in a link, what is wrong with it, or nothing if the link has none. */
export function sketchFromHash(hash: string): Sketch | { problem: string } | undefined {
  const given = new URLSearchParams(hash.slice(1));
  const board = given.get("board");
  if (board === null) return undefined;
  const moves = (given.get("moves") ?? "").split(" ").filter(Boolean);
  if (board.length > SKETCH_LIMITS.characters)
    return { problem: `its board is over ${SKETCH_LIMITS.characters} characters` };
  if (moves.length > SKETCH_LIMITS.moves) return { problem: `it has over ${SKETCH_LIMITS.moves} moves` };
  return moves.every(isAction) ? { board, moves } : { problem: `its moves are not all among ${ACTIONS.join(", ")}` };
}

export function isAction(value: unknown): value is BabaAction {
  return ACTIONS.some((action) => action === value);
}

/** The setup that a typed board gives, or why it gives none. */
export function readBoard(text: string): { setup: BabaSetup } | { problem: string } {
  const { characters, side, objects } = SKETCH_LIMITS;
  if (text.length > characters) return { problem: `The playground takes up to ${characters} characters.` };
  try {
    const setup = setupOf(parseBoard(text));
    if (Math.max(setup.width, setup.height) > side || setup.objects.length > objects) {
      return { problem: `The playground takes up to ${side} tiles a side and ${objects} objects.` };
    }
    const word = setup.objects.find(({ name }) => WORDS.has(name) && name !== "level")?.name;
    return word
      ? { problem: `"${word}" in small letters is an object. For the word, write ${word.toUpperCase()}.` }
      : { setup };
  } catch (error) {
    if (error instanceof BoardError) return { problem: `Line ${error.row + 1}: ${error.message}. Fix: ${error.fix}.` };
    throw error;
  }
}

/** A case file that expects what the reference does with these moves. Throws a `GameError` if the setup cannot start. */
export function caseFileOf(setup: BabaSetup, moves: readonly BabaAction[]): string {
  const trace = new Trace();
  const game = startBaba(setup, { trace });
  for (const move of moves) game.play(move);
  const { status, into, objects } = game.state();
  const end = { ...setup, objects: objects.map(withoutDefaultFacing) };
  const border = end.objects.filter((piece) => !isOnBoard(end, piece));
  const expect = [
    `status: ${status}`,
    ...(into ? [`into: ${JSON.stringify(into)}`] : []),
    ...block("board: |", printBoard(end).trimEnd().split("\n")),
    ...(border.length > 0 ? [`border: ${JSON.stringify(border)}`] : []),
  ];
  const steps = block("steps:", block(`- do: [${moves.join(", ")}]`, block("expect:", expect)));
  const fields = [
    "title: Say here what this board shows",
    ...(trace.unsettled.size > 0 ? [`advisory: true # the original may vary: ${[...trace.unsettled].join(", ")}`] : []),
    ...block("board: |", printSetup(setup).trimEnd().split("\n")),
    ...(moves.length > 0 ? steps : block("expect:", expect)),
  ];
  return `${["suite: baba", ...block("cases:", block("- id: mine/playground", fields))].join("\n")}\n`;
}

function block(head: string, lines: readonly string[]): string[] {
  return [head, ...lines.map((line) => `  ${line}`)];
}
