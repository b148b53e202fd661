/** The keys, as the protocol names them. The last four are the second player's. */
export const KEYS = [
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

/** A `tick` lets the clock of LEVEL IS AUTO run out with no key pressed. */
export const ACTIONS = [...KEYS, "tick"] as const;

export const ICON_STATES = ["open", "locked", "hidden"] as const;

export const FACINGS = ["right", "up", "left", "down", "none"] as const;

/** The versions of the game that the engine plays. */
export const VERSIONS = ["448", "480"] as const;

/** The ways in which the player leaves a level. When several come at once, the earliest here names the status. */
export const EXITS = ["all-done", "ended", "won", "transformed"] as const;

/** The ways in which a level is destroyed. */
const DOOMS = ["destroyed", "infinite-loop", "too-complex"] as const;

export const STATUSES = ["playing", ...EXITS, ...DOOMS] as const;

export type Version = (typeof VERSIONS)[number];

export type Exit = (typeof EXITS)[number];

export type Doom = (typeof DOOMS)[number];

export type BabaAction = (typeof ACTIONS)[number];

export type Facing = (typeof FACINGS)[number];

export type IconState = (typeof ICON_STATES)[number];

/** Text is named `text_<word>`. Coordinates count from 0 inside the border, and y grows downward. */
export type BabaObject = {
  name: string;
  x: number;
  y: number;
  dir: Facing;
  /** It leads to a level, which is in this state. In a setup, an object named `level` is `open` unless it says so. */
  icon?: IconState;
  /** It has the PATH setting. Never beside `icon`. */
  path?: true;
};

export type BabaSetup = {
  /** Left out for 448. */
  version?: "480";
  width: number;
  height: number;
  /** In internal-ID order. */
  objects: readonly BabaObject[];
  /** The names that the level defines, placed or not. Letters spell only these. */
  vocabulary?: readonly string[];
};

export type BabaStatus = (typeof STATUSES)[number];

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
