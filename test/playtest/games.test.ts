import { describe, expect, test } from "vitest";
import { audit } from "../../harness/cases/audit.ts";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { caseFileText } from "../../harness/cases/write.ts";
import { diceFrom } from "../../harness/fuzz/dice.ts";
import { run } from "../../harness/index.ts";
import { picksOf } from "../../harness/suites/cards/playtest/games/picks.ts";
import { playtestVerdict } from "../../model/playtest.ts";
import { workspace } from "../cli/workspace.ts";
import { node, ranging, upTo } from "../reference/cards-fixtures.ts";
import { assign, branch, brief, bundledRule, showdown, tested } from "./rules.ts";

const suited = { 点数: upTo(3), 花色: ranging(0, 1) };
const higher = {
  1: node(29, { next: "test" }),
  first: node(5, { selection: "A", index: "0" }),
  last: node(5, { selection: "B", index: "0" }),
  over: node(14, { operator: 1, lval: "first", rval: "last" }),
  test: branch("over", "win", "lose"),
  win: node(30, { result: 0 }),
  lose: node(30, { result: 1 }),
};

/** Players take turns until a hand is empty. `turn` gives the next seat. */
const shedding = ({ turn = node(10, { operator: 1, lval: "+1", rval: "index" }), ...rest } = {}) =>
  showdown({
    match: {
      first: node(21, { next: "judge" }),
      judge: branch("held", "turn", "won"),
      held: node(6, { ident: "玩家", property: "手牌数" }),
      turn: assign("index", "other", "first"),
      other: turn,
      ...rest.match,
    },
    compare: rest.compare,
    card: rest.card,
  });

const dealingForever = showdown({
  match: { deal: node(20, { next: "more" }), more: branch("", "first", "count"), count: assign("led", "gone", "deal") },
});

/** Choosing 2 three times running reaches a deal that fails; any other choice starts the count again. */
const rareFailure = showdown({
  match: {
    deal: node(22, { options: [0, 1, 2, 3].map((value) => ({ value })), next: "quits" }),
    quits: branch("deal", "pick", "settle"),
    pick: branch("isTwo", "raise", "reset"),
    isTwo: node(14, { lval: "deal", rval: "+2" }),
    raise: assign("led", "more", "enough"),
    more: node(10, { lval: "led", rval: "+1" }),
    reset: assign("led", "0", "deal"),
    enough: branch("isThree", "greedy", "deal"),
    isThree: node(14, { lval: "led", rval: "+3" }),
    greedy: node(20, { count: 9, next: "won" }),
  },
});

test("a sound rule has no defect, and its outcomes are by seat", () => {
  const { playtest } = tested(showdown(), { games: 900 });
  const [{ wins, ...rest }] = playtest.outcomes;
  expect(rest).toEqual({ deckOrder: ["点数"], games: 900, draws: 0, stuck: 0, endless: 0, failed: 0 });
  // Of the nine ways to pick from 1, 3, 5 and from 2, 4, 6, the second player wins six.
  expect(Math.abs(wins[1] - 600)).toBeLessThan(35);
  expect(brief(playtest.findings)).toEqual(["imbalance"]);
  expect(playtestVerdict(playtest).exitCode).toBe(0);
});

test("a seed gives the same games, and another gives others", () => {
  const wins = (seed) => tested(showdown(), { games: 100, seed }).playtest.outcomes[0].wins;
  expect(wins(1)).toEqual(wins(1));
  expect(wins(1)).not.toEqual(wins(2));
});

test("a failure is filed under the branch that led to it, not under a fault that merely ran", () => {
  const { defects } = tested(dealingForever);
  expect(brief(defects)).toEqual(["empty-condition at more", "dangling-reference at count"]);
  expect(defects[0].effects).toEqual([
    expect.stringMatching(/cannot start.*no-card-to-deal.*at node deal, on line \d+/),
  ]);
});

test("a cause is followed through the property that it spoilt", () => {
  const loop = {
    deal: node(20, { next: "count" }),
    count: assign("led", "gone", "more"),
    more: branch("led", "first", "deal"),
  };
  expect(tested(showdown({ match: loop })).defects).toMatchObject([
    { node: "count", effects: [expect.stringContaining("no-card-to-deal")] },
  ]);
});

describe("a game that cannot go on", () => {
  test.each([
    ["comes round", undefined],
    ["counts its turns", node(10, { lval: "+1", rval: "index" })],
  ])("is put down to the leader, who is not freed, when it %s", (_, turn) => {
    const { defects } = tested(shedding({ compare: higher, turn }));
    expect(defects).toMatchObject([{ code: "deadlock", clause: "cards.quirk.leader-not-freed" }]);
    expect(defects[0].game.actions.map(({ cards }) => cards.length)).toEqual([1, 1, 0, 1]);
    expect(defects[0].game.actions[1].cards).toEqual(["card_6"]);
  });

  test("is not put down to the leader when the hands are empty", () => {
    const { defects, playtest } = tested(shedding({ match: { held: node(8, { value: 1 }) } }));
    expect(defects).toMatchObject([{ code: "deadlock", clause: undefined }]);
    expect(playtest.outcomes[0].endless).toBe(40);
  });

  test("is put down to an empty condition, or to a flow that never settles", () => {
    for (const [judge, told] of [
      [branch("", "won", "turn"), "empty-condition at judge"],
      [node(17, { next: "turn" }), "no-end at 1"],
    ]) {
      const { defects } = tested(shedding({ match: { judge } }));
      expect(
        defects.filter(({ effects }) => /never ends/.test(effects.join())).map((defect) => brief([defect])[0]),
      ).toEqual([told]);
    }
  });

  test("is stuck when the first player has no play", () => {
    const { defects, playtest } = tested(showdown({ build: { isOne: node(14, { lval: "cards", rval: "+4" }) } }));
    expect([brief(defects), playtest.outcomes[0].stuck]).toEqual([["stuck at first"], 40]);
  });

  test("never ends when its choices lead nowhere", () => {
    const match = {
      deal: node(22, { options: [1, 2], next: "count" }),
      count: assign("led", "more", "done"),
      more: node(10, { lval: "led", rval: "deal" }),
      done: branch("led", "deal", "first"),
    };
    expect(brief(tested(showdown({ match })).defects)).toEqual(["endless at deal"]);
  });

  test("is not one that passes for a while and then ends", () => {
    const match = {
      judge: assign("led", "more", "done"),
      more: node(10, { lval: "led", rval: "+1" }),
      done: branch("isLate", "won", "turn"),
      isLate: node(14, { lval: "led", rval: "+120" }),
    };
    const { defects, advice } = tested(shedding({ compare: higher, match }), { games: 12 });
    expect(defects).toEqual([]);
    expect(brief(advice)).toContain("leader-not-freed");
  });
});

test("a defect comes with its shortest game", () => {
  const { defects } = tested(rareFailure, { games: 200 });
  expect(defects).toMatchObject([
    { code: "no-card-to-deal", node: "greedy", game: { told: "p0 chooses 2; p0 chooses 2; p0 chooses 2" } },
  ]);
});

test("a defect that only a pass by choice reaches is found", () => {
  const match = {
    second: node(21, { next: "played" }),
    played: branch("second", "judge", "greedy"),
    greedy: node(20, { next: "settle" }),
  };
  const { defects, playtest } = tested(showdown({ match }), { games: 100 });
  expect([brief(defects), playtest.outcomes[0].failed]).toEqual([["no-card-to-deal at greedy"], 0]);
});

test("sets and runs are among the picks from a hand too large to try them all", () => {
  const hand = Array.from({ length: 40 }, (_, index) => ({ id: `${index}`, properties: { rank: (index * 7) % 10 } }));
  const dice = diceFrom(1).next().value;
  const ranksIn = (size) =>
    picksOf(hand, size, dice).map((pick) => pick.map(({ properties }) => properties.rank).join(""));
  expect(ranksIn(4)).toContain("7777");
  expect(ranksIn(6)).toEqual(expect.arrayContaining(["345678", "334455", "111222", "999900"]));
  expect(ranksIn(6).length).toBeLessThan(1000);
  expect(ranksIn(2)).toHaveLength((40 * 39) / 2);
});

describe("advice", () => {
  test("tells of a fixed result in each deck order, and that only a pass changes it", () => {
    const whole = { isOne: node(14, { lval: "cards", rval: "+3" }) };
    const sum = {
      card: node(6, { ident: "玩家", property: "手牌数" }),
      isHigher: node(14, { lval: "card", rval: "led" }),
    };
    const { advice, playtest } = tested(showdown({ card: suited, build: whole, match: sum }), { games: 100 });
    expect(playtest.outcomes.map(({ deckOrder, wins }) => [deckOrder.join(), wins])).toEqual([
      ["点数,花色", [0, 50]],
      ["花色,点数", [0, 50]],
    ]);
    expect(advice[0].problem).toMatch(
      /^The result is fixed, unless a player passes.*seat 1 always wins with the deck sorted by 花色/,
    );
    expect(brief(advice)).toContain("deck-order");
  });

  test("tells of a quirk that decided something", () => {
    const { advice } = tested(showdown({ match: { 1: node(19, { next: "deal" }) } }));
    expect(advice).toContainEqual(expect.objectContaining({ clause: "cards.quirk.shuffle-reverses", node: "1" }));
  });
});

test("each defect's game is a case that passes on the reference", async () => {
  const rules = [
    dealingForever,
    rareFailure,
    shedding({ compare: higher, card: suited }),
    showdown({ compare: { 1: node(29) } }),
    showdown({ end: { odd: { type: "not" } } }),
    bundledRule("ladder"),
  ];
  const cases = rules.flatMap((rule, index) =>
    tested(rule, { games: 100 }).cases.map((each) => ({ ...each, id: `${index}/${each.id}` })),
  );
  expect(new Set(cases.map(({ id }) => id[0])).size).toBe(rules.length);
  const { path } = workspace({ "kept.yaml": caseFileText("cards", cases) });
  expect((await run({ paths: [path("kept.yaml")] })).cases.filter(({ status }) => status !== "passed")).toEqual([]);
  const flaws = await audit((await loadCaseFiles([path("kept.yaml")])).cases);
  expect(flaws.map(({ problem }) => problem)).toEqual([]);
  expect(cases.find(({ id }) => id[0] === "2").steps[0].do.cards).toEqual([expect.objectContaining({ 点数: 3 })]);
});

describe("limits", () => {
  test("a recursion without end is a defect", () => {
    const call = node(1, { object: "table_0", method: "f" });
    const rule = showdown({
      match: { isHigher: call },
      methods: { f: { flow: { 1: node(26, { return: "call" }), call } } },
    });
    expect(tested(rule, { games: 1 }).defects).toMatchObject([
      { code: "limit-exceeded", flow: "classes.table.methods.f.flow" },
    ]);
  });

  test("a deck past the limit is refused", () => {
    expect(() => tested(showdown({ card: { a: upTo(200), b: upTo(200) } }))).toThrow(
      /40000 cards; the limit is 10,000/,
    );
  });

  test("running out of time before any game is over gives no verdict", () => {
    const { playtest } = tested(showdown(), { time: 0 });
    expect(playtestVerdict(playtest)).toMatchObject({ exitCode: 2, headline: "No verdict" });
  });
});
