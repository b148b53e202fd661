import type { Direction } from "../board/direction.ts";
import type { Subject, Tile } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import type { Happening } from "../event.ts";
import type { Rule } from "../table/rule.ts";

/** What an event is about. A rule stands for the objects of its words. */
export type About = Subject | readonly Subject[] | Rule;

export interface Details {
  /** By default, that of the first object. */
  readonly tile?: Tile;
  readonly word?: string | undefined;
  readonly negated?: boolean;
  readonly direction?: Direction;
  readonly rule?: Rule;
}

/**
 * Whether something made a difference. A function is a detector: it may test rules to see what would have happened,
 * and that leaves no mark on the game and is not reported.
 */
export type Mattered = boolean | (() => boolean);

/** For each of some clauses, whether it had a say. */
export type Findings = Partial<Record<ClauseId, boolean>>;

/**
 * Where the engine says what acts. Call it as `world.events?.emit(...)`: when nobody listens there is no such object,
 * and not even the arguments are worked out.
 */
export interface Events {
  /** False where only a trace listens, which has no use for `emit`, `applied` and `stage`. */
  readonly hearsAll: boolean;
  emit(clause: ClauseId, kind: Happening, about?: About, details?: Details): void;
  /** A clause has a say in a happening that is reported under another. */
  applied(clause: ClauseId, about?: About, mattered?: Mattered): void;
  /** `applied` for several clauses, by one detector. */
  weigh(about: About, detector: () => Findings): void;
  quirk(clause: ClauseId, about?: About, mattered?: Mattered): void;
  /** The engine has had to choose at a point that the spec leaves open. The clause is the nearest one. */
  open(clause: ClauseId, point: string, mattered?: Mattered): void;
  /** Runs a detector for its finding, of which there is none if the work ran out. */
  detect<Finding>(detector: () => Finding): Finding | undefined;
  chance(clause: ClauseId, about?: About): void;
  needs(clause: ClauseId, feature: string, mattered?: Mattered): void;
  /** Reported only if the stage changed the board or the rules, or if it is the last of its action. */
  stage(clause: ClauseId, name: string, isLast?: boolean): void;
}
