import { addNew, getOrAdd } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import { classOf } from "../board/names.ts";
import { isText, type Unit } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import { type Rule, spell } from "../table/rule.ts";
import { isInert } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";
import { assemble, type Sentence } from "./assemble.ts";
import { firstRefused } from "./grammar.ts";
import type { Attempt, Retries } from "./retries.ts";
import type { PickedWord, Reading } from "./runs.ts";

/** The notes that are a white key under another name. */
const ENHARMONIC = /^([be]sharp|[cf]flat)/;

/** For the words that take other items than nouns. */
const TAKES: Partial<Record<string, ClauseId>> = {
  facing: "baba.grammar.facing-arguments",
  feeling: "baba.grammar.feeling-arguments",
};

/** A sentence that gives a property: its first word, and the accident by which it may have come early. */
interface Giver {
  readonly first: Unit;
  readonly quirk: ClauseId | undefined;
}

/** The properties whose holders act one after another, so that table order can show. */
const ORDERED = /^(you|move|auto|chill|nudge|shift|fall|tele)/;

/** Tells a listener what the grammar makes of the text, in one reading of the rules. */
export class SentenceReporter {
  readonly #world: World;
  readonly #events: Events;
  /** The candidates so far, by their very objects, which is how the game means to tell them apart. */
  readonly #candidates = new Set<string>();
  readonly #directions = new Map<Unit, Direction>();
  /** The first subject that each verb and target has had. */
  readonly #subjects = new Map<string, string>();
  /** For each property and subject, the sentence that gave it last. */
  readonly #givers = new Map<string, Map<string, Giver>>();
  #retries = 0;

  constructor(world: World, events: Events) {
    this.#world = world;
    this.#events = events;
  }

  reportAttempt({ reading, from }: Attempt, refused: number, { points, clause }: Retries): void {
    const events = this.#events;
    const culprit = reading[refused];
    this.#retries += points.length;
    events.applied("baba.stack.retry-limit", culprit?.units, points.length > 0 && this.#retries === 1000);
    if (!culprit) return;
    const opensRules = (at: number): boolean =>
      assemble(reading.slice(at, firstRefused(this.#world.ruleset, reading, at))).rules.length > 0;
    const accepted = reading.slice(from, refused).map(({ wordClass }) => wordClass);
    const previous = accepted.at(-1);
    // The lost NOT is a quirk only if a sentence follows, and is reported there.
    const reason = clause === "baba.parse.shared-not-lost" ? "baba.parse.shared-noun" : clause;
    if (refused > from) events.emit(reason, "refused", culprit.units, { word: culprit.word });
    const lacksAnd =
      (culprit.wordClass === "verb" || culprit.wordClass === "prefix") && accepted.includes(culprit.wordClass);
    events.applied("baba.grammar.and", culprit.units, culprit.wordClass === "and" || previous === "and" || lacksAnd);
    events.applied("baba.grammar.sentence", culprit.units, refused > from && accepted.length < 3 && points.length > 0);
    events.applied("baba.grammar.verb-objects", culprit.units, previous === "verb");
    events.applied("baba.grammar.not", culprit.units, previous === "not");
    events.quirk(
      "baba.parse.overlapping-not",
      culprit.units,
      points.length > 1 && opensRules(culprit.wordClass === "infix" ? refused + 1 : refused),
    );
    events.quirk(
      "baba.parse.prefix-restart",
      culprit.units,
      points.length === 1 && points[0] === from && opensRules(refused),
    );
  }

  reportCandidate(words: Reading, direction: Direction, isNew: boolean): void {
    const units = words.flatMap((pick) => pick.units);
    const isReallyNew = addNew(
      this.#candidates,
      direction.name + words.map(({ tile, choice }) => [tile.x, tile.y, choice]).join(),
    );
    this.#events.applied("baba.stack.beyond-the-end", units, !isNew && !isReallyNew);
    this.#events.quirk(isNew ? "baba.stack.twelfth-word" : "baba.stack.eleventh-word", units, isNew !== isReallyNew);
  }

  reportSentence(attempt: Attempt, words: Reading, direction: Direction, { rules, unsuited }: Sentence): void {
    const events = this.#events;
    const units = words.flatMap((pick) => pick.units);
    if (unsuited !== undefined) {
      const governor = words
        .slice(0, unsuited)
        .findLast(({ wordClass }) => wordClass === "verb" || wordClass === "infix") as PickedWord;
      const clause = TAKES[governor.word] ?? (governor.wordClass === "verb" ? "baba.grammar.verb-objects" : undefined);
      const item = words[unsuited] as PickedWord;
      events.emit("baba.parse.unsuitable-item", "refused", item.units, { word: item.word });
      if (clause) events.applied(clause, item.units);
    }
    if (rules.length === 0) return;
    for (const rule of rules) this.#reportRule(rule, words.length === 3);
    if (attempt.clause === "baba.parse.shared-not-lost") events.quirk(attempt.clause, units);
    else if (attempt.clause) events.applied(attempt.clause, units);
    this.#reportOrder(attempt, units[0] as Unit, direction, rules);
    const isCrossed = units.some((unit) => getOrAdd(this.#directions, unit, () => direction) !== direction);
    events.applied("baba.basics.shared-word", units, isCrossed || words.length < attempt.reading.length);
    reportGrammar(events, words, units);
    reportStacks(events, attempt, words, units);
  }

  /** A rule comes after one whose own first word has a higher ID. */
  #reportOrder({ clause }: Attempt, first: Unit, direction: Direction, rules: readonly Rule[]): void {
    const behind = this.#world.board.at(first.tile.x - direction.dx, first.tile.y - direction.dy);
    const followsStray = clause === undefined && behind.units.some(isText);
    const quirk = isText(first)
      ? followsStray
        ? "baba.parse.stray-word-order"
        : undefined
      : "baba.parse.word-object-order";
    for (const rule of rules) {
      const { subject, target } = rule;
      if (target.not || !ORDERED.test(target.word)) continue;
      const givers = getOrAdd(this.#givers, target.word, () => new Map<string, Giver>());
      for (const [noun, earlier] of givers) {
        const accident = earlier.quirk ?? (clause && "baba.parse.retry-order");
        if (accident && noun !== subject.word && earlier.first.id > first.id) this.#events.quirk(accident, rule);
      }
      givers.set(subject.word, { first, quirk });
    }
  }

  #reportRule(rule: Rule, isBare: boolean): void {
    const events = this.#events;
    const { subject, verb, target, conditions } = rule;
    events.emit(isBare ? "baba.basics.reading" : "baba.grammar.sentence", "read", rule);
    events.applied("baba.grammar.verb-objects", rule, verb !== "is");
    events.applied("baba.word.play", rule, verb === "play");
    if (verb === "is" && isInert(target.word)) events.applied(`baba.word.${target.word}`, rule);
    events.applied(
      "baba.parse.vocabulary",
      rule,
      [subject, target].some(({ word }) => this.#world.dictionary.isOnlyDefined(word)),
    );
    events.open("baba.parse.notes", "enharmonic-note", verb === "play" && ENHARMONIC.test(target.word));
    for (const { word, args } of conditions) {
      const clause = TAKES[word];
      if (clause)
        events.applied(
          clause,
          rule,
          args.some((arg) => classOf(arg.word) !== "noun"),
        );
    }
    // Table order has a say once two kinds have the same property, or one kind has two things to become or to leave.
    const isRivalled = (key: string, word: string): boolean => getOrAdd(this.#subjects, key, () => word) !== word;
    const isOrdered =
      classOf(target.word) === "noun"
        ? isRivalled(`${spell(subject)} ${verb}`, target.word)
        : isRivalled(spell(target), subject.word);
    events.applied("baba.parse.table-order", rule, isOrdered);
    events.applied("baba.id.rule-order", rule, isOrdered);
  }
}

function reportGrammar(events: Events, words: Reading, units: readonly Unit[]): void {
  const classes = words.map(({ wordClass }) => wordClass).join(" ");
  for (const word of ["and", "not"] as const) {
    const isUsed = words.some(({ wordClass }) => wordClass === word);
    events.applied(`baba.grammar.${word}`, units, isUsed);
    events.applied(`baba.word.${word}`, units, isUsed);
  }
  events.quirk("baba.parse.not-before-and", units, /prefix( not)+ and/.test(classes));
  events.quirk("baba.parse.and-not-infix", units, /^(?:(?!infix).)*and( not)+ infix/.test(classes));
}

/** A sentence that comes of choosing among stacked words, and what the other choices were. */
function reportStacks(events: Events, { reading, from }: Attempt, words: Reading, units: readonly Unit[]): void {
  const rivalsOf = (pick: PickedWord): Unit[] =>
    pick.tile.units.filter((unit) => isText(unit) && !pick.units.includes(unit));
  events.applied(
    "baba.stack.alternatives",
    units,
    reading.some((pick) => pick.choice > 0 || rivalsOf(pick).length > 0),
  );
  const verbAt = words.findIndex(({ wordClass }) => wordClass === "verb");
  const infixAt = words.findIndex(({ wordClass }) => wordClass === "infix");
  words.forEach((pick, index) => {
    const rivals = rivalsOf(pick);
    if (rivals.length === 0) return;
    const hidesVerb = rivals.some(({ wordClass }) => wordClass === "verb");
    const isLaterNoun = pick.wordClass === "noun" && index > 0 && index < verbAt;
    const isArgument = infixAt >= 0 && index > infixAt;
    events.applied("baba.stack.prefix", units, hidesVerb && pick.wordClass === "prefix");
    events.applied("baba.stack.infix", units, hidesVerb && pick.wordClass === "infix");
    events.applied(
      isArgument ? "baba.stack.argument-reread" : "baba.stack.subject-not-reread",
      units,
      hidesVerb && isLaterNoun,
    );
    events.applied("baba.stack.dangling", units, index > verbAt + 1);
  });
  const beyond = reading.slice(from + words.length);
  events.applied(
    "baba.stack.beyond-the-end",
    units,
    beyond.some((pick) => rivalsOf(pick).length > 0),
  );
}
