import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type BabaAction, type BabaSetup, type BabaState, startBaba } from "../../reference/baba/index.ts";
import { type GameOptions, Trace } from "../../reference/game.ts";
import { plays, SIDE, setups } from "./baba-arbitraries.ts";

function statesOf(setup: BabaSetup, actions: BabaAction[], options?: GameOptions): BabaState[] {
  const game = startBaba(setup, options);
  const later = actions.map((action) => {
    expect(game.play(action)).toBeUndefined();
    return game.state();
  });
  return [startBaba(setup, options).state(), ...later];
}

function forAnyGame(check: (setup: BabaSetup, actions: BabaAction[], seed: number) => void): void {
  fc.assert(fc.property(setups, plays, fc.integer(), check), { seed: 448, numRuns: 150 });
}

describe("on random boards over the whole vocabulary", () => {
  it("every action is played, and leaves every object inside the border", () => {
    forAnyGame((setup, actions, seed) => {
      const objects = statesOf(setup, actions, { seed }).flatMap((state) => state.objects);
      expect(objects.filter(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) >= SIDE)).toEqual([]);
    });
  });

  it("a restart gives the start state", () => {
    forAnyGame((setup, actions, seed) => {
      const states = statesOf(setup, [...actions, "restart"], { seed });
      expect(states.at(-1)).toEqual(states[0]);
    });
  });

  it("a seed repeats, with or without a trace and a listener", () => {
    forAnyGame((setup, actions, seed) => {
      expect(statesOf(setup, actions, { seed, trace: new Trace(), onEvent() {} })).toEqual(
        statesOf(setup, actions, { seed }),
      );
    });
  });

  it("the seed matters only where the trace says that chance does", () => {
    forAnyGame((setup, actions, seed) => {
      const trace = new Trace();
      const states = statesOf(setup, actions, { seed, trace });
      if (!trace.unsettled.has("chance")) expect(statesOf(setup, actions, { seed: seed + 1 })).toEqual(states);
    });
  });

  it("undoing every turn puts every object back on its tile", () => {
    const places = ({ objects }: BabaState) => objects.map(({ name, x, y }) => `${name} ${x},${y}`).sort();
    forAnyGame((setup, actions, seed) => {
      const states = statesOf(setup, [...actions, ...actions.map(() => "undo" as const)], { seed });
      expect(places(states.at(-1) as BabaState)).toEqual(places(states[0] as BabaState));
    });
  });
});
