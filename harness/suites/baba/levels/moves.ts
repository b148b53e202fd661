import { existsSync } from "node:fs";
import { RunError } from "../../../../model/errors.ts";
import { nearest } from "../../../../model/hints.ts";
import { clip } from "../../../../model/text.ts";
import { ACTIONS, type BabaAction } from "../../../../reference/baba/types.ts";
import { readText } from "../../../files/read.ts";
import { LIMITS } from "../../../limits.ts";

const LETTERS: Partial<Record<string, BabaAction>> = {
  u: "up",
  d: "down",
  l: "left",
  r: "right",
  w: "wait",
  z: "undo",
};

/** Quotes and brackets part moves too, so that a JSON list reads as it is. */
const TOKEN = /[^\s,;，、"'[\]]+/g;
const FORMS =
  "write words (right, up, wait, undo) or the letters U, D, L, R, W and Z, or give the path of a file of them";

/** `list` is the moves themselves, or else the path of a file of them. */
export function readMoves(list: string): BabaAction[] {
  const isFile = !(list.match(TOKEN) ?? []).every(movesOf) && existsSync(list);
  const lines = isFile ? readText(list).split(/\r\n?|\n/) : [list];
  const origin = isFile ? list : "--moves";
  const moves: BabaAction[] = [];
  for (const [index, line] of lines.entries()) {
    for (const [token] of line.replace(/#.*/g, "").matchAll(TOKEN)) {
      const read = token.length > LIMITS.steps ? undefined : movesOf(token);
      if (moves.length + (read ?? token).length > LIMITS.steps)
        throw new RunError(`${origin}: there are over ${LIMITS.steps} moves, the limit`, "give fewer");
      if (!read) throw notAMove(token, isFile ? `${origin}:${index + 1}` : origin, isFile);
      moves.push(...read);
    }
  }
  if (moves.length === 0) throw new RunError(`${origin}: there are no moves`, FORMS);
  return moves;
}

function movesOf(token: string): BabaAction[] | undefined {
  const lower = token.toLowerCase();
  const word = ACTIONS.find((action) => action === lower);
  if (word) return [word];
  const letters = [...lower].map((letter) => LETTERS[letter]);
  return letters.every((move) => move !== undefined) ? letters : undefined;
}

function notAMove(token: string, where: string, inFile: boolean): RunError {
  const close = nearest(token, ACTIONS);
  return new RunError(
    `${where}: "${clip(token, 60)}" is ${inFile ? "not a move" : "neither a move nor a file"}`,
    close ? `did you mean "${close}"?` : FORMS,
  );
}
