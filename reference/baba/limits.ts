/** What this engine accepts. The game's own limits, which end in TOO COMPLEX or INFINITE LOOP, are rules of play. */
export const LIMITS = {
  /** The largest width or height of a board. */
  side: 256,
  /** The most objects in a setup. */
  objects: 20_000,
} as const;
