import type { Fields } from "../../model/fields.ts";
import type { Playtest } from "../../model/playtest.ts";

/** Checks one of the game's own files. It throws a `RunError` for one that it cannot read. */
export type Playtesting = (file: string, options: PlaytestOptions) => Playtested | Promise<Playtested>;

export interface PlaytestOptions {
  /** The values of the command's options that are this game's own. */
  flags: Fields;
  /** `done` runs from 0 to 1. */
  onProgress?(done: number, note: string): void;
}

export interface Playtested {
  /** What `--json` prints. */
  playtest: Playtest;
  /** What the terminal shows after the findings. */
  lines: string[];
  /** The defects' games, by the keys that docs/writing-cases.md lists. */
  cases: Fields[];
  /** The HTML of `--out`. */
  page(): Promise<string>;
}
