import {
  alignCells,
  type Board,
  printCells,
  withoutDefaultFacing,
  withoutFacing,
  wordOf,
} from "../../../model/baba/notation.ts";
import { boardOf, describePiece, differingTiles, isOnBoard, piecesIn, tileOf } from "../../../model/baba/pieces.ts";
import type { Case } from "../../../model/case.ts";
import { type Fields, isMap } from "../../../model/fields.ts";
import type { Frame } from "../../../model/results.ts";
import { clip } from "../../../model/text.ts";
import { VERSIONS } from "../../../reference/baba/types.ts";
import { EVERY_WORD } from "../../../reference/baba/vocabulary.ts";
import type { GameView } from "../view.ts";
import { narrateBaba } from "./narration/narration.ts";

const LACKS: Partial<Record<string, string>> = {
  transform: "transformation",
  "stacked-setup": "stacks in the setup",
  "stacked-text": "stacked text",
  "setup-facing": "facings in the setup",
  "id-order": "internal-ID order",
  "no-facing": "objects with no facing",
  limits: "the game's limits",
  "repeated-rules": "repeated rules",
  "whole-level": "rules for the whole level",
};

export const babaView: GameView = {
  title: "Baba Is You",
  firstVersion: VERSIONS[0],
  describeAction: (action) => clip(typeof action === "string" ? action : String(JSON.stringify(action)), 80),
  describeNeed,
  keywords,
  stateLines,
  failureLines,
  narrate: narrateBaba,
  drawing: async () => (await import("./drawing.tsx")).babaDrawing,
  playable: async () => (await import("./playable.ts")).babaPlayable,
};

function describeNeed(key: string, value: string): string {
  if (key === "words") return value.toUpperCase();
  if (key === "actions") return `the action ${value}`;
  if (key === "nouns") return value === "more" ? "more nouns" : "nouns of any name";
  return LACKS[value] ?? value;
}

function keywords({ setup, moments }: Case): string[] {
  const words = piecesIn(isMap(setup) && setup.objects).map(({ name }) => wordOf(name) ?? "");
  const actions = moments.map(({ action }) => action).filter((action) => action === "undo" || action === "restart");
  return [...new Set([...words.filter((word) => EVERY_WORD.has(word) || word === "cursor"), ...actions])];
}

function boardLines(board: Board, marked: ReadonlySet<string> = new Set()): string[] {
  const cells = printCells(board).map((row, y) =>
    row.map((cell, x) => (marked.has(tileOf({ x, y })) ? `[${cell}]` : cell)),
  );
  const outside = board.objects.filter((piece) => !isOnBoard(board, piece));
  return [...alignCells(cells), ...outside.map((piece) => `in the border: ${describePiece(piece)}`)];
}

function stateLines(setup: unknown, state: Fields): string[] {
  const board = boardOf(setup, state.objects);
  const { status, into, level, bonus } = state;
  const levelMoved = isMap(level) && (level.x !== 0 || level.y !== 0 || level.dir !== "down");
  return [
    ...boardLines({ ...board, objects: board.objects.map(withoutDefaultFacing) }),
    ...(typeof status === "string" && status !== "playing" ? [`status: ${status}`] : []),
    ...(into ? [`into: ${JSON.stringify(into)}`] : []),
    ...(levelMoved ? [`level: ${JSON.stringify(level)}`] : []),
    ...(bonus ? ["bonus: taken"] : []),
  ];
}

function failureLines(setup: unknown, before: Fields | undefined, frame: Frame): string[] {
  const section = (heading: string, lines: string[]): string[] => [heading, ...lines.map((line) => `  ${line}`)];
  const opening = before
    ? section(`before ${babaView.describeAction(frame.action)}`, stateLines(setup, before))
    : section("setup", stateLines(setup, { objects: isMap(setup) && setup.objects }));
  const actualState = frame.actual?.state;
  if (!actualState) return opening;
  if (!Array.isArray(frame.expect?.objects)) return [...opening, ...section("actual", stateLines(setup, actualState))];

  const [expected, actual] = [boardOf(setup, frame.expect.objects), boardOf(setup, actualState.objects)];
  const marked = differingTiles(expected.objects, actual.objects);
  // Facings show only where they may be the fault, so that the two boards look alike everywhere else.
  const faced = new Set(expected.objects.filter((piece) => piece.dir && marked.has(tileOf(piece))).map(tileOf));
  const draw = (board: Board): string[] => {
    const objects = board.objects.map((piece) => (faced.has(tileOf(piece)) ? piece : withoutFacing(piece)));
    return boardLines({ ...board, objects }, marked);
  };
  return [...opening, ...section("expected", draw(expected)), ...section("actual", draw(actual))];
}
