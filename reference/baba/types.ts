/** The keys, as the protocol names them. The last four are the second player's. */
export const ACTIONS = [
  "up",
  "down",
  "left",
  "right",
  "wait",
  "undo",
  "restart",
  "up2",
  "down2",
  "left2",
  "right2",
] as const;

export const FACINGS = ["right", "up", "left", "down", "none"] as const;

export type BabaAction = (typeof ACTIONS)[number];

export type Facing = (typeof FACINGS)[number];

/** Text is named `text_<word>`. Coordinates count from 0 inside the border, and y grows downward. */
export type BabaObject = {
  name: string;
  x: number;
  y: number;
  dir: Facing;
};

export type BabaSetup = {
  width: number;
  height: number;
  /** In internal-ID order. */
  objects: readonly BabaObject[];
};

export type BabaStatus =
  "playing" | "won" | "ended" | "all-done" | "transformed" | "destroyed" | "infinite-loop" | "too-complex";

export type BabaState = {
  status: BabaStatus;
  /** What the level became, sorted. Present only when the status is `transformed`. */
  into?: string[];
  /** A multiset. */
  objects: BabaObject[];
  /** The offset and facing of the whole level. */
  level: { x: number; y: number; dir: Facing };
  bonus: boolean;
  /** The lines of the pause screen, as a multiset. */
  rules: string[];
};
