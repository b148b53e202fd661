import type { Case, Clause } from "../../model/case.ts";
import { byClause } from "../../model/collections.ts";
import type { Searchable } from "./search.ts";

/** A statement is exact and spare, so a clause is also found by its plain words and by the titles of its cases. */
export function clauseSearchables(
  cases: readonly Case[],
  plainWords: ReadonlyMap<string, string>,
): (clause: Clause) => Searchable {
  const covering = byClause(cases);
  return ({ id, statement, note }) => ({
    name: id,
    title: statement,
    gist: plainWords.get(id),
    text: [...new Set(covering.get(id)?.map(({ title }) => title)), note].join(" "),
  });
}
