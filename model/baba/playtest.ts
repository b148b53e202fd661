import type { BabaAction, Version } from "../../reference/baba/types.ts";
import type { Playtest, Remark } from "../playtest.ts";
import type { Parting, Playthrough, Sighting } from "./levels/play.ts";

export interface LevelPlaytest extends Playtest<LevelRemark> {
  versions: Version[];
  /** Those that were given, or else those of the way out that the search found. */
  moves: BabaAction[];
  playthroughs: Outcome[];
  partings: Parting[];
  /** Only where no moves were given. */
  search?: Search;
}

export interface LevelRemark extends Remark, Partial<Sighting> {
  /** Those in which it holds. */
  versions?: Version[];
}

export interface Outcome extends Playthrough {
  wins: boolean;
  /** Where chance has a say: in how many games with other draws the moves leave the level. */
  luck?: { games: number; left: number };
}

/** A search of a level's positions, the nearest first. */
export interface Search {
  /** `exhausted` means that every position was tried. */
  end: "found" | "exhausted" | "position-limit" | "time-limit";
  positions: number;
  /** Every way of up to this many moves was tried. */
  depth: number;
  /** The shortest way out of the level, in any of its versions. */
  solution?: BabaAction[];
  /** The shortest way to a position in which the versions differ. */
  parting?: BabaAction[];
}
