import { directionNamed } from "../board/direction.ts";
import { type ConditionWord, makeCondition, type Rule, type Term } from "../table/rule.ts";
import type { Infix, Verb } from "../vocabulary.ts";
import type { Token } from "./token.ts";

interface Item extends Term {
  readonly token: Token;
}

/** A verb with its targets, or a condition with its arguments. */
interface Phrase {
  readonly head: Item;
  readonly items: Item[];
}

export interface Sentence {
  readonly rules: Rule[];
  /** The index of the item that did not suit its verb or infix, if one ended the sentence early. */
  readonly unsuited: number | undefined;
}

/** Turns the accepted words of an attempt into one rule for each subject and target. */
export function assemble(tokens: readonly Token[]): Sentence {
  const subjects: Item[] = [];
  const conditions: Phrase[] = [];
  const verbs: Phrase[] = [];
  let open: Phrase | undefined;
  let not = false;
  let unsuited: number | undefined;
  for (const [index, token] of tokens.entries()) {
    const { word, wordClass } = token;
    const item: Item = { word, not, token };
    not = wordClass === "not" && !not;
    if (isJoiner(token)) continue;
    if (wordClass === "prefix") {
      conditions.push({ head: item, items: [] });
    } else if (wordClass === "verb" || wordClass === "infix") {
      open = { head: item, items: [] };
      (wordClass === "verb" ? verbs : conditions).push(open);
    } else if (!open || suits(token, open.head.word as Verb | Infix)) {
      (open?.items ?? subjects).push(item);
    } else {
      unsuited = index;
      break;
    }
  }
  return { rules: rulesOf(tokens, subjects, conditions, verbs), unsuited };
}

function isJoiner({ wordClass }: Token): boolean {
  return wordClass === "and" || wordClass === "not";
}

export function suits({ word, wordClass }: Pick<Token, "word" | "wordClass">, governor: Verb | Infix): boolean {
  switch (governor) {
    case "is":
    case "write":
      return wordClass !== "note";
    case "play":
      return wordClass === "note";
    case "feeling":
      return wordClass === "property";
    case "facing":
      return wordClass === "noun" || directionNamed(word) !== undefined;
    default:
      return wordClass === "noun";
  }
}

function rulesOf(
  tokens: readonly Token[],
  subjects: readonly Item[],
  phrases: readonly Phrase[],
  verbs: readonly Phrase[],
): Rule[] {
  const conditions = phrases.map(({ head, items }) =>
    makeCondition(head.word as ConditionWord, items.map(termOf), head.not ? "not " : ""),
  );
  const lastWord = tokens.findLastIndex((token) => !isJoiner(token));
  const shared = tokens.filter((token, index) => isJoiner(token) && index < lastWord).map(({ units }) => units);
  for (const { head, items } of phrases) for (const { token } of [head, ...items]) shared.push(token.units);
  const rules: Rule[] = [];
  for (const subject of subjects) {
    for (const { head: verb, items: targets } of verbs) {
      for (const target of targets) {
        const words = [subject.token.units, verb.token.units, target.token.units, ...shared];
        rules.push({
          subject: termOf(subject),
          verb: verb.word as Verb,
          target: termOf(target),
          conditions,
          words,
          mimicked: false,
        });
      }
    }
  }
  return rules;
}

function termOf({ word, not }: Item): Term {
  return { word, not };
}
