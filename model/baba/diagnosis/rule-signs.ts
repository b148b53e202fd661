/** A listed rule, as the signs of its form. */

import { EVERY_WORD, type Word } from "../../../reference/baba/vocabulary.ts";
import { type Sign, signOf } from "../../causes/diagnosis.ts";

export interface RuleForm {
  /** The noun that it is about, if it is about just that one. */
  subject: string | undefined;
  signs: Sign[];
}

const BY_SHOWN_NAME = new Map([...EVERY_WORD.values()].map((word) => [word.shown, word]));
/** A word, which the pause screen may show as two. */
const TOKEN = /turn (?:right|left)|next to|(?:fall|nudge|locked|beside) \(\w+\)|[^\s()]+/g;
const MANY = new Set(["all", "group", "group2", "group3"]);
const FORMS_KEPT = 20_000;
const forms = new Map<string, RuleForm>();

export function formOf(rule: string): RuleForm {
  if (forms.size > FORMS_KEPT) forms.clear();
  const form = forms.get(rule) ?? readForm(rule);
  forms.set(rule, form);
  return form;
}

/** The sign of a NOT, which tells what it stands before. */
function negation(part: "subject" | "target" | Word["class"] | undefined): Sign {
  if (part === "subject" || part === "target") return signOf(`baba.rules.not-${part}`, "negated", part);
  return signOf("baba.grammar.not", "negated", part === "prefix" ? part : part === "infix" ? "condition" : "argument");
}

function changeClause(isItself: boolean, isNegated: boolean): string {
  return `baba.change.${isItself ? (isNegated ? "vanish" : "protection") : "transform"}`;
}

function readForm(rule: string): RuleForm {
  const tokens = rule.match(TOKEN) ?? [];
  const words = tokens.map(
    (token): Pick<Word, "name" | "class"> => BY_SHOWN_NAME.get(token) ?? { name: token, class: "noun" },
  );
  const verb = words.findLastIndex((word, index) => word.class === "verb" && index < words.length - 1);
  const head = words.findIndex((word) => word.class !== "not" && word.class !== "prefix");
  const signs = words.flatMap(({ name, class: wordClass }, index): Sign[] => {
    if (name === "&") return [signOf("baba.grammar.and", "rule", "and")];
    if (index === head && wordClass !== "noun") return [signOf("baba.grammar.sentence", "rule", "no-subject")];
    if (wordClass === "not")
      return [negation(index === head - 1 ? "subject" : index > verb ? "target" : words[index + 1]?.class)];
    if (index > verb && wordClass === "noun" && words[verb]?.name === "is")
      return [signOf(changeClause(name === words[head]?.name, words[index - 1]?.class === "not"), "rule")];
    const isTelling = EVERY_WORD.has(name) && name !== "is" && wordClass !== "letter";
    return isTelling ? [signOf(`baba.word.${name}`, "rule", name)] : [];
  });
  const noun = words[head]?.name;
  const isAboutMany = words[head - 1]?.class === "not" || MANY.has(noun ?? "");
  return { subject: isAboutMany ? undefined : noun, signs: [...new Set(signs)].sort() };
}
