import { readFileSync } from "node:fs";
import { join } from "node:path";
import { playtestRule } from "../../harness/suites/cards/playtest/index.ts";
import { ROOT, workspace } from "../cli/workspace.ts";
import { node, upTo } from "../reference/cards-fixtures.ts";

export const bundledRule = (name) =>
  JSON.parse(readFileSync(join(ROOT, `cases/cards/rules/games/${name}.json`), "utf8"));

export const ofTable = (property) => node(6, { ident: "table_0", property });
export const assign = (component, rvalue, next) => node(4, { component, rvalue, next });
export const branch = (condition, next_true, next_false) => node(16, { condition, next_true, next_false });

/** A sound rule: each player in turn picks one of three cards, and the higher wins. */
export function showdown({
  match = {},
  end = {},
  build = {},
  compare = {},
  card = { 点数: upTo(6) },
  methods = {},
} = {}) {
  return {
    classes: { player: {}, card: { default_properties: card }, table: { methods } },
    cardsets: {
      single: {
        name: "Single",
        build_flow: {
          1: node(27, { next: "test" }),
          isOne: node(14, { lval: "cards", rval: "+1" }),
          test: branch("isOne", "yes", "no"),
          yes: node(28, { result: 1 }),
          no: node(28, { result: 0 }),
          ...build,
        },
        compare_flow: { 1: node(29, { next: "a" }), a: node(30, { result: 0 }), ...compare },
      },
    },
    match_flow: {
      1: node(17, { next: "deal" }),
      deal: node(20, { count: 3, next: "first" }),
      first: node(21, { next: "keep" }),
      keep: assign("led", "card", "turn"),
      turn: assign("index", "+1", "second"),
      second: node(21, { next: "judge" }),
      judge: branch("isHigher", "won", "settle"),
      won: assign("winner", "+1", "settle"),
      settle: node(18),
      card: node(5, { selection: "first", index: "0" }),
      isHigher: node(14, { operator: 1, lval: "card", rval: "led" }),
      led: ofTable("led"),
      index: ofTable("player_index"),
      winner: ofTable("winner"),
      ...match,
    },
    end_flow: {
      1: node(23, { next: "test" }),
      test: branch("isWinner", "win", "lose"),
      isWinner: node(14, { lval: "玩家", rval: "winner" }),
      winner: ofTable("winner"),
      win: node(24, { result: 1 }),
      lose: node(24, { result: 0 }),
      ...end,
    },
  };
}

/** Playtests a rule, or the text of one, in this process. */
export function tested(rule, flags = {}) {
  const text = typeof rule === "string" ? rule : JSON.stringify(rule, null, 2);
  const space = workspace({ "rule.json": text });
  const { playtest, ...rest } = playtestRule(space.path("rule.json"), { flags: { games: 40, ...flags } });
  const defects = playtest.findings.filter(({ severity }) => severity === "defect");
  const advice = playtest.findings.filter(({ severity }) => severity === "advice");
  return { ...rest, ...space, playtest, defects, advice, lineOf: ({ line }) => text.split(/\r?\n/)[line - 1].trim() };
}

export const brief = (findings) => findings.map(({ code, node }) => (node ? `${code} at ${node}` : code));
