import { EXITS } from "../../reference/baba/types.ts";

/** Whether the game has left the level. No step follows then, not even an undo. */
export function hasLeftLevel(status: unknown): boolean {
  return EXITS.some((exit) => exit === status);
}
