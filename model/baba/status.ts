const EXITS: ReadonlySet<unknown> = new Set(["won", "ended", "all-done", "transformed"]);

/** Whether the game has left the level. No step follows then, not even an undo. */
export function hasLeftLevel(status: unknown): boolean {
  return EXITS.has(status);
}
