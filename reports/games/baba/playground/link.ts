/** A sketch as the fragment of an address. */

import { alignCells } from "../../../../model/baba/notation.ts";
import { ACTIONS, type BabaAction, VERSIONS } from "../../../../reference/baba/types.ts";
import { BLANK, SKETCH_LIMITS, type Sketch } from "./sketch.ts";

/** It ends in a digit and has no `*` or `_`, as Markdown cuts punctuation off a link and reads those as emphasis. */
export function sketchToHash({ board, moves, at, versions, vocabulary }: Sketch): string {
  const fields = new URLSearchParams({
    board: board.trimEnd().replace(/[ \t]+/g, " "),
    ...(versions.join() !== BLANK.versions.join() && { version: versions.join(" ") }),
    ...(vocabulary && { vocabulary }),
    ...(moves.length > 0 && { moves: moves.join(" ") }),
    at: String(at),
  });
  return `#${fields}`.replaceAll("*", "%2A").replaceAll("_", "%5F");
}

/** Nothing if the link has no board. Its board is kept whatever else is wrong with it, which `problem` tells. */
export function sketchFromHash(hash: string): { sketch: Sketch; problem?: string } | undefined {
  const given = new URLSearchParams(hash.slice(1));
  const board = given.get("board");
  if (board === null) return undefined;
  const list = (key: string): string[] => given.get(key)?.split(" ").filter(Boolean) ?? [];
  const [written, named] = [list("moves"), list("version")];
  const firstOdd = written.findIndex((move) => !isAction(move));
  const moves = written.slice(0, firstOdd < 0 ? undefined : firstOdd).slice(0, SKETCH_LIMITS.moves) as BabaAction[];
  const versions = VERSIONS.filter((version) => named.includes(version));
  const sketch = {
    // A link from before `at` may have ended in an empty tile, and lost that dot on its way.
    board: aligned(given.size === 1 && /\s$/.test(board) ? `${board}.` : board),
    moves,
    at: Math.min(Math.max(Math.trunc(Number(given.get("at"))) || 0, 0), moves.length),
    versions: versions.length > 0 ? versions : BLANK.versions,
    vocabulary: given.get("vocabulary") ?? "",
  };
  const problem = [
    new Set(named).size > versions.length && `Its version is not ${VERSIONS.join(" or ")}.`,
    firstOdd >= 0 && `Its moves stop before number ${firstOdd + 1}, which is not among ${ACTIONS.join(", ")}.`,
    written.length > SKETCH_LIMITS.moves && `It has over ${SKETCH_LIMITS.moves} moves, and the rest are left out.`,
  ].find((text) => typeof text === "string");
  return { sketch, problem };
}

function isAction(value: unknown): value is BabaAction {
  return ACTIONS.some((action) => action === value);
}

/** A link drops the spaces that line a board up. They come back only where they cannot take it over the limit. */
function aligned(board: string): string {
  if (board.length > SKETCH_LIMITS.characters) return board;
  const rows = board.split("\n").map((row) => row.trim().split(/\s+/));
  const text = Math.max(rows.length, rows[0]?.length ?? 0) > SKETCH_LIMITS.side ? board : alignCells(rows).join("\n");
  return text.length > SKETCH_LIMITS.characters ? board : text;
}
