/** The areas and the words of a suite, each with the clauses that its page gathers. */

import type { Case, Clause } from "../../model/case.ts";
import { areaOf } from "../../model/clause-coverage.ts";
import { groupBy } from "../../model/collections.ts";
import type { Playable } from "../games/view.ts";
import { topicPath } from "./paths.ts";

export interface Topic {
  name: string;
  title: string;
  path: string;
  /** The heading under which it is listed. */
  group: string;
  /** The nearest to it first. */
  clauses: Clause[];
}

interface TopicSource {
  suite: string;
  playable: Playable;
  clauses: readonly Clause[];
  cases: readonly Case[];
}

export function areasOf({ suite, playable, clauses, cases }: TopicSource): Topic[] {
  const own = groupBy(clauses, ({ id }) => areaOf(id));
  const names = new Set([...Object.keys(playable.areas).filter((name) => own.has(name)), ...own.keys()]);
  // Where a suite files its quirks together, each also belongs with the rules that its cases test.
  const strays = new Map((own.get("quirk") ?? []).map(({ id }) => [id, areasBeside(id, cases)]));
  return [...names].map((name) => {
    const isGuest = ({ id }: Clause): boolean => name !== "word" && lastPartOf(id).split("-").includes(name);
    const guests = clauses.filter((clause) => isGuest(clause) || strays.get(clause.id)?.includes(name));
    return {
      name,
      title: playable.areas[name] ?? name,
      path: topicPath(suite, "areas", name),
      group: "Areas",
      clauses: [...new Set([...guests.filter(({ id }) => defines(id, name)), ...(own.get(name) ?? []), ...guests])],
    };
  });
}

function areasBeside(quirk: string, cases: readonly Case[]): string[] {
  const near = cases.filter(({ covers, contrasts }) => covers.includes(quirk) || contrasts?.includes(quirk));
  return near.flatMap(({ covers }) => covers.map(areaOf));
}

export function wordsOf({ suite, playable, clauses, cases }: TopicSource): Topic[] {
  const chieflyAbout = groupBy(cases, ({ covers }) => covers[0]);
  const topics = playable.words.map(({ name, label, group, isIn }): Topic => {
    const nearness = ({ id, statement }: Clause): number =>
      4 * Number(defines(id, name)) +
      2 * Number(areaOf(id) === name) +
      Number(statement.startsWith(label.split(":")[0] ?? ""));
    const telling = clauses.filter((clause) => isIn(clause, chieflyAbout.get(clause.id) ?? []));
    return {
      name,
      title: label,
      path: topicPath(suite, "words", name),
      group,
      clauses: telling.sort((a, b) => nearness(b) - nearness(a)),
    };
  });
  return topics.filter((topic) => topic.clauses.length > 0);
}

function defines(clauseId: string, word: string): boolean {
  return clauseId.endsWith(`.word.${word}`);
}

function lastPartOf(clauseId: string): string {
  return clauseId.slice(clauseId.lastIndexOf(".") + 1);
}
