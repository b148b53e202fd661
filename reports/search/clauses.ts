import type { Case, Clause } from "../../model/case.ts";
import { byClause } from "../../model/collections.ts";
import type { Searchable } from "./search.ts";

/** A statement is exact and spare, so a clause is also found by its plain words and by the titles of its cases. */
export function clauseSearchables(
  cases: readonly Case[],
  plainWords: ReadonlyMap<string, string>,
): (clause: Clause) => Searchable {
  const covering = byClause(cases);
  return ({ id, statement, note }) => {
    const titles = new Set(covering.get(id)?.map(({ title }) => title));
    return {
      name: id,
      title: statement,
      gist: plainWords.get(id),
      text: [...titles, note].join(" "),
      // An everyday clause has plain words and many cases, and goes before a fine point that matches as well.
      weight: (plainWords.has(id) ? 1.3 : 1) * (1 + titles.size) ** 0.15,
    };
  };
}
