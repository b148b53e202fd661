import type { Dice } from "../../../fuzz/dice.ts";
import { DIRECTIONS } from "./sight.ts";
import { type Theme, themeWords } from "./theme.ts";
import { INERT } from "./words.ts";

/** The words of one line of text, a tile each. */
export type Sentence = string[];

const LONGEST_SENTENCE = 9;
const NOTES: readonly Sentence[] = [["a"], ["c"], ["g"], ["c", "5"], ["f", "sharp"], ["e", "flat"], ["d", "4"]];

interface Rule {
  subject: string[];
  verb: string;
  target: string[];
}

/** Sentences that use every word of a theme. The first one gives the player something to steer. */
export function writeSentences(dice: Dice, theme: Theme): Sentence[] {
  return new Writer(dice, theme).write();
}

class Writer {
  readonly #dice: Dice;
  readonly #theme: Theme;
  readonly #properties: string[];
  readonly #specialNouns: string[];

  constructor(dice: Dice, theme: Theme) {
    this.#dice = dice;
    this.#theme = theme;
    this.#properties = themeWords(theme, "property");
    this.#specialNouns = themeWords(theme, "noun");
  }

  write(): Sentence[] {
    const [dice, theme] = [this.#dice, this.#theme];
    if (!theme.words.has("is")) return [];
    const player = theme.words.has("you")
      ? [this.#is(dice.chance(0.92) ? theme.nouns.slice(0, 1) : this.#noun(), ["you"])]
      : [];
    const others = [...this.#propertyRules(), ...this.#verbRules(), ...this.#nounRules()];
    if (theme.hasClock) others.push(this.#is(["level"], ["auto"]));
    const rules = [...player, ...dice.some(others, others.length)];
    if (theme.words.has("and")) this.#joinSome(rules);
    const conditions = themeWords(theme, "prefix", "infix").flatMap((word) => dice.times(1, 2, () => word));
    for (const condition of conditions) {
      const rule = rules[dice.int(dice.chance(0.1) ? 0 : Math.min(1, rules.length - 1), rules.length - 1)];
      if (rule) this.#qualify(rule, condition);
    }
    const sentences = rules.map(({ subject, verb, target }) => [...subject, verb, ...target]);
    if (dice.chance(0.2)) sentences.push(...dice.times(1, 2, () => this.#garbled(sentences)));
    return (theme.spells ? this.#spellOne(sentences) : sentences).map((sentence) =>
      sentence.slice(0, LONGEST_SENTENCE + 2),
    );
  }

  #propertyRules(): Rule[] {
    const dice = this.#dice;
    return this.#properties.flatMap((property) => {
      if (property === "revert" && this.#theme.transforms) return [];
      const count = property === "you" ? Number(dice.chance(0.2)) : 1 + Number(dice.chance(0.3));
      const rules = dice.times(count, count, () => this.#is(this.#noun(), [property]));
      const [first] = rules;
      if (first && dice.chance(0.06)) rules.push({ ...first });
      if (first && this.#negates(0.2))
        rules.push(this.#is(dice.chance(0.6) ? first.subject : this.#noun(), ["not", property]));
      return rules;
    });
  }

  #verbRules(): Rule[] {
    const dice = this.#dice;
    const notes = NOTES.filter((note) => this.#theme.spells && note.every(this.#theme.knows));
    const verbs = themeWords(this.#theme, "verb").filter((verb) => verb !== "is");
    const targetOf = (verb: string): string[] => {
      if (verb === "play" && notes.length > 0) return dice.pick(notes);
      return verb === "write" && this.#properties.length > 0 && dice.chance(0.4)
        ? [dice.pick(this.#properties)]
        : this.#noun();
    };
    return verbs.flatMap((verb) =>
      dice.times(1, 2, () => ({
        subject: this.#noun(),
        verb,
        target: targetOf(verb),
      })),
    );
  }

  /** Members for the groups, and transformations. */
  #nounRules(): Rule[] {
    const [dice, theme] = [this.#dice, this.#theme];
    const groups = this.#specialNouns.filter((noun) => noun.startsWith("group"));
    const members = groups.flatMap((group) => dice.times(1, 2, () => this.#is(this.#noun(0.15), [group])));
    const changes = theme.transforms ? dice.times(1, 3, () => this.#is(this.#noun(0.12), this.#noun())) : [];
    // REVERT is of use only to what has been transformed.
    const reverts = theme.words.has("revert")
      ? changes.slice(0, 1).map(({ target }) => this.#is(target, ["revert"]))
      : [];
    return [...members, ...changes, ...reverts];
  }

  /** Folds rules into each other, as A IS X AND Y, A IS X AND HAS B or A AND B IS X. */
  #joinSome(rules: Rule[]): void {
    const dice = this.#dice;
    for (let joins = dice.int(1, 3); joins > 0 && rules.length > 2; joins--) {
      const { subject, verb, target } = rules.pop() as Rule;
      const host = dice.pick(rules);
      if (host.subject.length + host.target.length + target.length + 3 > LONGEST_SENTENCE)
        rules.push({ subject, verb, target });
      else if (dice.chance(0.25)) {
        host.subject = [...host.subject, "and", ...subject];
        rules.push({ subject, verb, target });
      } else
        host.target = [...host.target, "and", ...(verb === host.verb && dice.chance(0.9) ? [] : [verb]), ...target];
    }
  }

  #qualify(rule: Rule, condition: string): void {
    const { subject, target } = rule;
    const not = this.#negates(0.35) ? ["not"] : [];
    const has = (wordClass: "prefix" | "infix"): boolean =>
      themeWords(this.#theme, wordClass).some((word) => subject.includes(word));
    const isPrefix = themeWords(this.#theme, "prefix").includes(condition);
    const and = has(isPrefix ? "prefix" : "infix") ? ["and"] : [];
    const mayJoin = this.#theme.knows("and");
    const second = this.#theme.words.has("and") && this.#dice.chance(0.25) ? ["and", ...this.#argument(condition)] : [];
    const longer = isPrefix
      ? [...not, condition, ...and, ...subject]
      : [...subject, ...and, ...not, condition, ...this.#argument(condition), ...second];
    if ((and.length === 0 || mayJoin) && longer.length + 1 + target.length <= LONGEST_SENTENCE) rule.subject = longer;
  }

  #argument(infix: string): string[] {
    const dice = this.#dice;
    const directions = DIRECTIONS.filter(this.#theme.knows);
    if (infix === "facing" && directions.length > 0 && dice.chance(0.3)) return [dice.pick(directions)];
    if (infix !== "feeling" || this.#properties.length === 0) return this.#noun();
    const inert = this.#properties.filter((property) => INERT.includes(property));
    return [...(this.#negates(0.15) ? ["not"] : []), dice.pick([...this.#properties, ...inert])];
  }

  /** A line that the parser has to make what it can of: two sentences run together, or one with a slip in it. */
  #garbled(sentences: readonly Sentence[]): Sentence {
    const dice = this.#dice;
    const words = [...this.#theme.words, ...this.#theme.nouns];
    const [first = words, second = words] = dice.some(sentences, 2);
    return dice.weighted<() => Sentence>([
      [2, () => [...first, ...second.slice(dice.int(0, 1))]],
      [2, () => first.toSpliced(dice.int(0, first.length), dice.int(0, 1), dice.pick(words))],
      [1, () => dice.times(3, 7, () => dice.pick(words))],
    ])();
  }

  #spellOne(sentences: Sentence[]): Sentence[] {
    const spellable = (word: string): boolean => /^[a-z]{2,5}$/.test(word) && [...word].every(this.#theme.knows);
    const places = sentences.flatMap((sentence, line) =>
      sentence.flatMap((word, at) => (spellable(word) && sentence.length <= 6 ? [{ line, at, word }] : [])),
    );
    if (places.length === 0) return sentences;
    const { line, at, word } = this.#dice.pick(places);
    const pairs = ["ba", "ab"].filter((pair) => this.#theme.knows(pair) && this.#dice.chance(0.3));
    const letters = word.match(new RegExp([...pairs, "."].join("|"), "g")) ?? [];
    return sentences.map((sentence, index) => (index === line ? sentence.toSpliced(at, 1, ...letters) : sentence));
  }

  #noun(special = 0.3): string[] {
    const dice = this.#dice;
    // Most words say more of the things that the player meets than of the player.
    const plain = this.#theme.nouns.slice(this.#theme.nouns.length > 1 && dice.chance(0.35) ? 1 : 0);
    const nouns = this.#specialNouns.length > 0 && dice.chance(special) ? this.#specialNouns : plain;
    const nots = this.#negates(0.12) ? dice.pick([["not"], ["not"], ["not"], ["not", "not"]]) : [];
    return [...nots, dice.pick(nouns)];
  }

  #negates(probability: number): boolean {
    return this.#theme.words.has("not") && this.#dice.chance(probability);
  }

  #is(subject: string[], target: string[]): Rule {
    return { subject, verb: "is", target };
  }
}
