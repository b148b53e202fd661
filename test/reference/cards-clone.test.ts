import fc from "fast-check";
import { expect, test } from "vitest";
import { startCards } from "../../reference/cards/index.ts";
import { actionsOf, loadRecordings, node, setup } from "./cards-fixtures.ts";

const games = loadRecordings().filter(({ start, steps }) => start.state && steps.length > 1);
const SEEDED = { seed: 20_261_231, numRuns: 120 };
const answers = (game, actions) => actions.map((action) => [game.play(action), game.state(), game.over]);

test("a clone plays on as its game does, and neither disturbs the other", () => {
  const property = fc.property(fc.nat(games.length - 1), fc.nat(), (pick, cut) => {
    const actions = actionsOf(games[pick]);
    const [before, after] = [actions.slice(0, cut % actions.length), actions.slice(cut % actions.length)];
    const expected = answers(startCards(games[pick].setup), actions).slice(before.length);
    const game = startCards(games[pick].setup);
    answers(game, before);
    const [first, second] = [game.clone(), game.clone()];
    expect(first.key()).toBe(game.key());
    for (const each of [first, game, second]) expect(answers(each, after)).toEqual(expected);
  });
  fc.assert(property, SEEDED);
});

test("games have one key exactly when they have one state, and then one future", () => {
  let meetings = 0;
  const property = fc.property(
    fc.nat(games.length - 1),
    fc.array(fc.array(fc.nat(), { maxLength: 5 }), { minLength: 6 }),
    (pick, routes) => {
      const actions = actionsOf(games[pick]);
      const start = startCards(games[pick].setup);
      const ends = routes.map((route) => {
        const game = start.clone();
        for (const choice of route) game.play(actions[choice % actions.length]);
        return game;
      });
      const [first, ...others] = ends;
      for (const other of others) {
        if (other.key() !== first.key()) {
          expect(other.state()).not.toEqual(first.state());
          continue;
        }
        meetings++;
        expect(other.state()).toEqual(first.state());
        expect(answers(other.clone(), actions)).toEqual(answers(first.clone(), actions));
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 100 });
  expect(meetings).toBeGreaterThan(100);
});

/** Choice 0 creates the property `a` of an object, and any other choice `b`. */
function creating(ident, card) {
  const match_flow = {
    1: node(22, { next: "which" }),
    which: node(16, { condition: "1", next_true: "setB", next_false: "setA" }),
    setA: node(4, { component: "a", rvalue: "+1", next: "1" }),
    setB: node(4, { component: "b", rvalue: "+2", next: "1" }),
    a: node(6, { ident, property: "a" }),
    b: node(6, { ident, property: "b" }),
  };
  return (...choices) => {
    const game = startCards(setup({ match_flow, card }));
    for (const choice of choices) game.play({ player: "ann", choice });
    return game.key();
  };
}

test.each(["table_0", "player_0", "card_1"])("the order in which %s got its properties is not in the key", (ident) => {
  const keyAfter = creating(ident);
  expect(keyAfter(0, 1, 0)).toBe(keyAfter(1, 0));
  expect(keyAfter(0)).not.toBe(keyAfter(1, 0));
});

test("it is for a card of a class with no properties, which counts as the first that it got", () => {
  const keyAfter = creating("card_1", {});
  expect(keyAfter(0, 1, 0)).not.toBe(keyAfter(1, 0));
});

test.each([
  ["finished", node(18)],
  ["stuck", node(19)],
])("a game is over once it is %s", (_, last) => {
  const game = startCards(setup({ match_flow: { 1: node(22, { next: "last" }), last } }));
  game.play({ player: "bob", choice: 0 });
  expect(game.over).toBe(false);
  game.play({ player: "ann", choice: 0 });
  expect(game.over).toBe(true);
});

test("a clone is heard only by its own listener", () => {
  const [first, second] = [[], []];
  const game = startCards(setup(), { onEvent: (event) => first.push(event) });
  first.length = 0;
  game.clone().play({ player: "ann" });
  game.clone({ onEvent: (event) => second.push(event) }).play({ player: "ann" });
  expect([first.length, second[0].error]).toEqual([0, "cannot-pass"]);
});

test("refusalOf foretells whether a play is refused, and changes nothing", () => {
  let asked = 0;
  for (const recording of games.filter(({ id }) => id.startsWith("cardsets"))) {
    const game = startCards(recording.setup);
    for (const action of actionsOf(recording)) {
      const [key, pending] = [game.key(), game.state().pending_action];
      const isAsked = pending?.component_type === 21 && pending.player_id === action.player && action.cards;
      const foretold = isAsked && game.refusalOf(action.cards)?.code;
      expect(game.key()).toBe(key);
      const rejection = game.play(action);
      if (isAsked && rejection?.code !== "malformed-action" && ++asked)
        expect(foretold).toBe(rejection?.refused ? rejection.code : undefined);
    }
  }
  expect(asked).toBeGreaterThan(500);
});
