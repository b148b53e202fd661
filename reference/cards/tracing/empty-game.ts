import { stored } from "../properties.ts";
import type { Scope } from "../scope.ts";
import type { CardValue } from "../values.ts";
import type { View } from "../world.ts";

/** The empty game, made to report each read to which the real game has another answer. */
export class WatchedGame implements View {
  readonly activeFlow = "match";
  readonly #scope: Scope;
  readonly #empty: View;
  readonly #inputCards: readonly CardValue[];

  constructor(scope: Scope, empty: View, inputCards: readonly CardValue[]) {
    this.#scope = scope;
    this.#empty = empty;
    this.#inputCards = inputCards;
  }

  get players(): View["players"] {
    return this.#list("players");
  }

  get deck(): View["deck"] {
    return this.#list("deck");
  }

  get lastActionCards(): View["lastActionCards"] {
    return this.#list("lastActionCards");
  }

  get table(): View["table"] {
    return new Proxy(this.#empty.table, {
      get: (_, name) => this.#hide(stored(this.#scope.world.table, String(name)) !== 0),
    });
  }

  get cards(): View["cards"] {
    const isInput = (id: string): boolean => this.#inputCards.some((card) => card.id === id);
    return { get: (id) => this.#hide(this.#scope.world.cards.get(id) !== undefined && !isInput(id)) };
  }

  #list<Name extends "players" | "deck" | "lastActionCards">(name: Name): View[Name] {
    this.#hide(this.#scope.world[name].length > 0);
    return this.#empty[name];
  }

  #hide(isThere: boolean): undefined {
    if (isThere) this.#scope.events?.emit("cards.quirk.cardset-flows-see-no-game");
  }
}
