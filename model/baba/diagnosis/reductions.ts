/** Smaller boards, on the way to an example. */

import { startBaba } from "../../../reference/baba/index.ts";
import type { Scenario } from "../../case.ts";
import { groupBy } from "../../collections.ts";
import { isMap } from "../../fields.ts";
import { resultsOf } from "../../replay.ts";
import { type Board, type Piece, wordOf } from "../notation.ts";
import { boardOf, isOnBoard, tileOf } from "../pieces.ts";

const MOST_OBJECTS = 12;

function boardIn({ setup }: Scenario): Board {
  return boardOf(setup, isMap(setup) && setup.objects);
}

function withBoard({ setup, actions }: Scenario, board: Partial<Board>): Scenario {
  return { setup: { ...(isMap(setup) && setup), ...board }, actions };
}

export function size(scenario: Scenario): number {
  return boardIn(scenario).objects.length + scenario.actions.length;
}

export function isSmall(scenario: Scenario): boolean {
  return boardIn(scenario).objects.length <= MOST_OBJECTS && scenario.actions.length <= 1;
}

/** An undo needs the turn that it takes back, and a restart the game that it ends. */
export function around(scenario: Scenario, step: number): Scenario {
  const actions = scenario.actions.slice(0, step);
  const isTurn = (action: unknown): boolean => action !== "undo" && action !== "restart";
  const from = Math.max(actions.findLastIndex(isTurn), 0);
  const start = [...resultsOf({ start: startBaba }, { ...scenario, actions: actions.slice(0, from) })].at(-1);
  if (from === 0) return { ...scenario, actions };
  const board = boardOf(scenario.setup, start?.state?.objects);
  const objects = board.objects.filter((piece) => isOnBoard(board, piece));
  return withBoard({ ...scenario, actions: actions.slice(from) }, { objects });
}

export function* reductions(scenario: Scenario): Generator<Scenario> {
  const board = boardIn(scenario);
  const { objects } = board;
  const less = (gone: readonly Piece[]): Scenario =>
    withBoard(scenario, { objects: objects.filter((piece) => !gone.includes(piece)) });
  const lines = [...linesOf(objects, "x"), ...linesOf(objects, "y")];
  const kinds = [...groupBy(objects, ({ name }) => name).values()].filter((kind) => !wordOf(kind[0]?.name ?? ""));
  for (const gone of [...lines, ...kinds].sort((a, b) => b.length - a.length)) yield less(gone);
  for (const index of scenario.actions.keys()) yield { ...scenario, actions: scenario.actions.toSpliced(index, 1) };
  for (const piece of objects) yield less([piece]);
  for (const line of lines) yield* shortenings(scenario, line);
  for (const axis of ["x", "y"] as const) yield* narrowings(scenario, board, axis);
  if (objects.some(({ dir }) => dir !== "right")) {
    for (const turned of objects.filter(({ dir }) => dir !== "right"))
      yield withBoard(scenario, {
        objects: objects.map((piece) => (piece === turned ? { ...piece, dir: "right" } : piece)),
      });
  }
}

/** The unbroken runs of text along an axis. */
function linesOf(objects: readonly Piece[], axis: "x" | "y"): Piece[][] {
  const text = groupBy(
    objects.filter(({ name }) => wordOf(name) !== undefined),
    tileOf,
  );
  const at = (piece: Piece, offset: number): Piece[] | undefined =>
    text.get(tileOf({ ...piece, [axis]: piece[axis] + offset }));
  const heads = [...text.values()].flatMap(([piece]) => (piece && !at(piece, -1) && at(piece, 1) ? [piece] : []));
  return heads.map((head) => {
    const line: Piece[] = [];
    for (let offset = 0, stack = at(head, 0); stack; stack = at(head, ++offset)) line.push(...stack);
    return line;
  });
}

/** A sentence without one or two words from its middle, such as a condition or `AND X`, and closed up again. */
function* shortenings(scenario: Scenario, line: readonly Piece[]): Generator<Scenario> {
  const axis = line.every(({ y }) => y === line[0]?.y) ? "x" : "y";
  for (const length of line.length > 3 ? [2, 1] : []) {
    for (let from = 1; from + length < line.length; from++) {
      const [cut, rest] = [line.slice(from, from + length), line.slice(from + length)];
      const objects = boardIn(scenario).objects.flatMap((piece) => {
        const isAmong = (pieces: Piece[]): boolean =>
          pieces.some((one) => one.name === piece.name && tileOf(one) === tileOf(piece));
        return isAmong(cut) ? [] : [isAmong(rest) ? { ...piece, [axis]: piece[axis] - length } : piece];
      });
      yield withBoard(scenario, { objects });
    }
  }
}

/** The board without a row or a column that has nothing in it. */
function* narrowings(scenario: Scenario, board: Board, axis: "x" | "y"): Generator<Scenario> {
  const side = axis === "x" ? "width" : "height";
  for (let at = board[side] - 1; at >= 0 && board[side] > 1; at--) {
    if (board.objects.some((piece) => piece[axis] === at)) continue;
    const objects = board.objects.map((piece) => (piece[axis] > at ? { ...piece, [axis]: piece[axis] - 1 } : piece));
    yield withBoard(scenario, { objects, [side]: board[side] - 1 });
  }
}
