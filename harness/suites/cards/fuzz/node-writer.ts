import type { Fields } from "../../../../model/fields.ts";
import { NodeType } from "../../../../reference/cards/index.ts";
import { CURRENT_PLAYER, HAND_SIZE, LAST_CHOICE, TURN_HOLDER } from "../../../../reference/cards/keywords.ts";
import type { FlowDraft } from "./design.ts";
import { SUIT, someSeat, type Theme } from "./theme.ts";

export const TABLE = "table_0";
export const TABLE_VARIABLES: readonly string[] = [..."abcdefghij"];
export const PLAYER_VARIABLES: readonly string[] = ["score", "level"];
export const PLAY_PROPERTY = "weight";

export interface Signature {
  owner: "table" | "player" | "card";
  name: string;
  parameters: string[];
}

/** What an expression can see from where it stands. Nothing may call or test what could lead back to it. */
export interface Scope {
  kind: "match" | "end" | "build" | "compare" | "method";
  flow: FlowDraft;
  methods: readonly Signature[];
  cardsetIds: readonly string[];
  parameters?: readonly string[];
  /** The flow's wait nodes, by id. */
  waits?: { cards?: string; choice?: string };
  /** What an enclosing node 11 goes through. */
  visits?: "cards" | "players";
}

/** A weight, the node types that it takes, and how to write it. */
type Way = readonly [weight: number, types: readonly number[], write: () => string];

/** How much more often a theme's favourite node types are chosen. */
const FAVOUR = 3;

/** Adds value nodes to a flow, and picks the names that they read. */
export class NodeWriter {
  protected readonly theme: Theme;
  protected readonly scope: Scope;

  constructor(theme: Theme, scope: Scope) {
    this.theme = theme;
    this.scope = scope;
  }

  protected get seesGame(): boolean {
    return this.scope.kind !== "build" && this.scope.kind !== "compare";
  }

  protected playerName(): string {
    const seat = someSeat(this.theme);
    return this.theme.dice.pick([CURRENT_PLAYER, CURRENT_PLAYER, `player_${seat}`, `player_${seat}`, String(seat)]);
  }

  protected tableProperty(): string {
    return this.theme.dice.pick([
      ...TABLE_VARIABLES,
      "player_index",
      "settlement_index",
      "cur_max",
      LAST_CHOICE,
      TURN_HOLDER,
    ]);
  }

  protected playerProperty(): string {
    return this.theme.dice.pick([...PLAYER_VARIABLES, "score", HAND_SIZE, "id", "id"]);
  }

  protected cardProperty(): string {
    const { dice, rankName } = this.theme;
    return dice.pick([rankName, rankName, rankName, SUIT, SUIT, "id", "id", "mark"]);
  }

  /** Now and then one past the last that is defined. */
  protected operator(last: number): number {
    const { dice } = this.theme;
    return dice.chance(0.04) ? last + 1 : dice.int(0, last);
  }

  protected read(operator: number, ident: string, property: string): string {
    return this.add(NodeType.Property, { operator, ident, property });
  }

  protected add(type: number, content: Fields): string {
    const { dice, sloppiness } = this.theme;
    if (!dice.chance(sloppiness / 3)) return this.scope.flow.add({ type, content });
    const lost = dice.pick([...Object.keys(content), undefined]);
    return this.scope.flow.add({ type, content: lost === undefined ? undefined : { ...content, [lost]: undefined } });
  }

  /** Where the engine runs none of the ways, the reference is to nothing. */
  protected oneOf(ways: readonly Way[]): string {
    const { dice, uses, favourites } = this.theme;
    const open = ways.filter(([weight, types]) => weight > 0 && types.every(uses));
    const favour = (types: readonly number[]): number => (types.some((type) => favourites.includes(type)) ? FAVOUR : 1);
    return open.length === 0
      ? ""
      : dice.weighted(open.map(([weight, types, write]) => [weight * favour(types), write]))();
  }
}
