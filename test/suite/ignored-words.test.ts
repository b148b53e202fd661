import { describe, expect, test, vi } from "vitest";
import { loadBundled } from "../../harness/cases/bundled.ts";
import { compareState } from "../../model/judge.ts";
import { SUITES } from "../../model/suites.ts";
import { startBaba } from "../../reference/baba/index.ts";
import { makeCondition, plain } from "../../reference/baba/table/rule.ts";
import { WORDS } from "../../reference/baba/vocabulary.ts";

/** What the engine makes of each rule that it reads: the rule that it obeys, if any, and whether it lists it. */
const engine = vi.hoisted(() => ({ obeys: (rule) => rule, lists: (_rule) => true }));

vi.mock("../../reference/baba/rules/enter.ts", async (importOriginal) => {
  const original = await importOriginal();
  const enterListed = (world, rule) => {
    if (engine.lists(rule)) world.table.listed.push(rule);
    const obeyed = engine.obeys(rule);
    if (obeyed) original.enter(world, obeyed);
  };
  return { ...original, enterListed };
});

/** No word or note is spelled with these. */
const IDLE_DIGITS = ["0", "1", "7", "8", "9"];
/** PLAY and its notes show only in the list of rules. */
const MUSICAL = ["play", "sharp", "flat", "4", "5", "6"];

const uses = (rule, name) => rule.words.flat().some(({ word }) => word === name);

function withoutNot(rule) {
  const conditions = rule.conditions.map(({ word, args }) =>
    makeCondition(
      word,
      args.map((arg) => plain(arg.word)),
    ),
  );
  return { ...rule, subject: plain(rule.subject.word), target: plain(rule.target.word), conditions };
}

/** Obeys only the first of whatever AND joins. The rules of one sentence share their list of conditions. */
function withoutAnd() {
  const sentences = new WeakSet();
  return (rule) => {
    if (!uses(rule, "and")) return rule;
    if (sentences.has(rule.conditions)) return undefined;
    sentences.add(rule.conditions);
    return {
      ...rule,
      conditions: rule.conditions.slice(0, 1).map((first) => ({ ...first, args: first.args.slice(0, 1) })),
    };
  };
}

function ignoring({ name, class: wordClass }) {
  switch (wordClass) {
    case "not":
      return withoutNot;
    case "and":
      return withoutAnd();
    case "prefix":
    case "infix":
      return (rule) => ({ ...rule, conditions: rule.conditions.filter(({ word }) => word !== name) });
    case "letter":
      return (rule) => (uses(rule, name) ? undefined : rule);
    default:
      return (rule) => ([rule.subject.word, rule.verb, rule.target.word].includes(name) ? undefined : rule);
  }
}

/** The fields in which the engine, with these habits, departs from a case. */
function departures({ setup, moments }, habits = {}) {
  Object.assign(engine, { obeys: (rule) => rule, lists: () => true }, habits);
  const game = startBaba(setup);
  return moments.flatMap(({ action, expect: expected }) => {
    if (action !== undefined) game.play(action);
    return expected ? compareState(SUITES.get("baba"), expected, game.state(), "pattern").map(({ path }) => path) : [];
  });
}

const { cases } = await loadBundled();

/** The cases of a word's own clause that have the word on their board, and pass while it is obeyed. */
function casesOf({ name }) {
  const clause = `baba.word.${name.length === 1 ? "letters" : name}`;
  return cases
    .filter(({ covers, advisory }) => covers.includes(clause) && !advisory)
    .filter(({ setup }) => setup.objects.some((object) => object.name === `text_${name}`))
    .filter((testCase) => departures(testCase).length === 0);
}

const effective = [...WORDS.values()].filter(({ name }) => !IDLE_DIGITS.includes(name));

describe("an engine that lists a word's rules but ignores the word fails one of its cases", () => {
  test.each(effective.filter(({ name }) => !MUSICAL.includes(name)))("$name", (word) => {
    const found = casesOf(word).flatMap((testCase) => departures(testCase, { obeys: ignoring(word) }));
    expect(found.filter((path) => !path.startsWith("rules"))).not.toEqual([]);
  });
});

describe("an engine that leaves a musical word out of the list fails one of its cases", () => {
  test.each(effective.filter(({ name }) => MUSICAL.includes(name)))("$name", (word) => {
    const lists = (rule) => !uses(rule, word.name);
    expect(casesOf(word).flatMap((testCase) => departures(testCase, { lists }))).not.toEqual([]);
  });
});
