/** What the playground holds: a typed board and some moves. */

import { misnamedIn } from "../../../../model/baba/names.ts";
import { BoardError, parseBoard, setupOf } from "../../../../model/baba/notation.ts";
import { type BabaAction, type BabaSetup, VERSIONS } from "../../../../reference/baba/types.ts";

export interface Sketch {
  board: string;
  moves: BabaAction[];
  /** How many of the moves have been played. */
  at: number;
  /** One version of the game, or several to play side by side. */
  versions: string[];
  /** The names that a level defines, as they were typed. */
  vocabulary: string;
}

export const BLANK: Sketch = { board: "", moves: [], at: 0, versions: VERSIONS.slice(0, 1), vocabulary: "" };

/** A link comes from anyone and runs when it is opened, so these are well below the engine's own limits. */
export const SKETCH_LIMITS = { characters: 100_000, side: 64, objects: 2_000, moves: 2_000 } as const;

/** A setup for each of the sketch's versions, or why its board gives none. */
export function setupsOf({
  board,
  versions,
  vocabulary,
}: Pick<Sketch, "board" | "versions" | "vocabulary">): { setups: BabaSetup[] } | { problem: string } {
  const { characters, side, objects } = SKETCH_LIMITS;
  if (board.length > characters) return { problem: `The playground takes up to ${characters} characters.` };
  try {
    const names = vocabulary.toLowerCase().match(/[^\s,]+/g);
    const setup = { ...setupOf(parseBoard(board)), ...(names && { vocabulary: names }) };
    if (Math.max(setup.width, setup.height) > side || setup.objects.length > objects) {
      return { problem: `The playground takes up to ${side} tiles a side and ${objects} objects.` };
    }
    const setups = versions.map((version) => ({ ...setup, ...(version !== VERSIONS[0] && { version }) }) as BabaSetup);
    const [misnamed] = misnamedIn(setup, board, versions);
    return misnamed ? { problem: describe(misnamed) } : { setups };
  } catch (error) {
    if (error instanceof BoardError) return { problem: describe(error) };
    throw error;
  }
}

function describe({ row, message, fix }: BoardError): string {
  return `Line ${row + 1}: ${message}. Fix: ${fix}${fix.endsWith("?") ? "" : "."}`;
}
