/** What all the games of a playtest have shown, each thing with the shortest game that showed it. */

import { type CardsAction, type CardsEvent, type Exit, NodeType } from "../../../../../reference/cards/index.ts";
import { HASH_ORDERS, quirkOf } from "../quirks.ts";

/** A game's moves so far, the last first. Games that begin alike share them. */
export interface Moves {
  /** The index of its deck order. */
  readonly order: number;
  readonly length: number;
  readonly last?: CardsAction;
  readonly before?: Moves;
}

export function followedBy(before: Moves, last: CardsAction): Moves {
  return { order: before.order, length: before.length + 1, last, before };
}

export function actionsOf(moves: Moves): CardsAction[] {
  const actions: CardsAction[] = [];
  for (let at: Moves | undefined = moves; at?.last; at = at.before) actions.push(at.last);
  return actions.reverse();
}

export interface Sign {
  /** An error `fails` a game, or `refuses` a play. A game is `stuck` without any move, and `deadlocked` with only passes. */
  kind: "fails" | "refuses" | "stuck" | "deadlocked" | "endless" | "quirk" | "hash-order";
  /** An error's code, or a clause. */
  code?: string;
  flow?: string;
  node?: string;
  message?: string;
}

export function isError({ kind }: Sign): boolean {
  return kind === "fails" || kind === "refuses";
}

export interface Sighting extends Sign {
  moves: Moves;
  /** The same game, played on to where the playtest gave it up. */
  playedOn?: Moves;
  /** How many of the counted games ended so. */
  games: number;
}

export interface NodeRecord {
  moves: Moves;
  exits: Set<Exit>;
}

export class Logbook {
  readonly sightings: Map<string, Sighting> = new Map();
  /** By flow, then by node. */
  readonly ran: Map<string, Map<string, NodeRecord>> = new Map();
  #moves: Moves = { order: 0, length: 0 };
  #failure: CardsEvent | undefined;

  /** Where the request in hand first went wrong. */
  get failure(): CardsEvent | undefined {
    return this.#failure;
  }

  /** Says which game the next events are of. */
  begin(moves: Moves): void {
    this.#moves = moves;
    this.#failure = undefined;
  }

  readonly onEvent = (event: CardsEvent): void => {
    const { clause, flow, node, role, error, unsettled } = event;
    if (error) this.#failure ??= event;
    if (unsettled) {
      if (unsettled === "hash-order" && HASH_ORDERS[clause])
        this.note({ kind: "hash-order", code: clause, flow, node }, this.#moves);
    } else if (role === "step" || role === "value") {
      const { exits } = this.#recordOf(flow as string, node as string);
      if (role === "step" && !error)
        exits.add(event.type !== NodeType.Branch ? "next" : event.value ? "next_true" : "next_false");
    } else if (clause === "cards.node.assign-target" && !role) {
      this.#recordOf(flow as string, event.subject as string);
    } else if (quirkOf(clause)) {
      this.note({ kind: "quirk", code: clause, flow, node }, this.#moves);
    }
  };

  note(sign: Sign, moves: Moves, playedOn?: Moves): Sighting {
    // Where a game that cannot end happens to wait says nothing of why.
    const place = sign.kind === "deadlocked" || sign.kind === "endless" ? "" : `${sign.flow} ${sign.node}`;
    const key = `${sign.kind} ${sign.code} ${place}`;
    const known = this.sightings.get(key);
    if (!known) this.sightings.set(key, { ...sign, moves, playedOn, games: 0 });
    else if (moves.length < known.moves.length) Object.assign(known, sign, { moves, playedOn });
    return this.sightings.get(key) as Sighting;
  }

  #recordOf(flow: string, node: string): NodeRecord {
    const nodes = this.ran.get(flow) ?? (this.ran.set(flow, new Map()).get(flow) as Map<string, NodeRecord>);
    const record =
      nodes.get(node) ?? (nodes.set(node, { moves: this.#moves, exits: new Set() }).get(node) as NodeRecord);
    if (this.#moves.length < record.moves.length) record.moves = this.#moves;
    return record;
  }
}
