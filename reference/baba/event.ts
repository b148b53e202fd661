import type { ClauseId } from "./clauses.ts";
import type { BabaObject, Facing } from "./types.ts";

/** What can happen in play. Each happening is reported once, and its first object is the one that it happened to. */
export type Happening =
  // To text and rules. The objects are the words.
  | "spelled"
  | "read"
  | "refused"
  | "derived"
  | "overruled"
  // To a subject whose condition, named by `word`, was tested.
  | "met"
  | "unmet"
  // To what moves. Further objects are the obstacles, or whatever moved it.
  | "stepped"
  | "blocked"
  | "stuck"
  | "turned"
  | "bounced"
  | "pushed"
  | "pulled"
  | "swapped"
  | "fell"
  | "teleported"
  | "jumped"
  | "rewound"
  | "carried"
  // To what comes and goes. Further objects are the results, the maker, or the culprits.
  | "transformed"
  | "created"
  | "destroyed"
  | "spared"
  | "collected"
  // To the level.
  | "won"
  | "ended"
  | "doomed"
  | "undone"
  | "restarted";

/** What an event says about the happenings around it. */
type Remark =
  /** A further clause had a say. */
  | "applied"
  /** A quirk made a difference. */
  | "quirk"
  /** The game rests on the open point `name`. */
  | "open"
  /** Lots were drawn. */
  | "chance"
  /** An engine needs the feature `name` to play this. */
  | "needs"
  /** The stage `name` has changed something, or the action is over. The objects are all those on the board. */
  | "stage";

export type EventKind = Happening | Remark;

/** An object as it was at the time of an event. An empty is named `empty`, and the whole level `level`. */
export interface EventObject extends BabaObject {
  /** The same for as long as the object exists: its place in ID order, `empty X,Y` or `level`. */
  id: string;
}

/** Something that acted in a game of Baba. */
export interface BabaEvent {
  clause: ClauseId;
  kind: EventKind;
  objects: EventObject[];
  /** Where it happened, or where a move leads. Events about no object and no place have none. */
  tile: { x: number; y: number } | undefined;
  /** The word that brought it about, such as `stop` for a mover that is blocked. */
  word?: string;
  /** The condition that was tested is the NOT form of `word`. */
  negated?: true;
  direction?: Facing;
  /** The rule concerned, as the pause screen words it. */
  rule?: string;
  /** The open point, feature or stage. */
  name?: string;
}
