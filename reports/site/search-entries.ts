import { clauseSearchables } from "../search/clauses.ts";
import type { Searchable } from "../search/search.ts";
import type { Content } from "./content.ts";
import { casePath, clausePath } from "./paths.ts";

export interface Entry extends Searchable {
  kind: "topic" | "clause" | "section" | "case";
  href: string;
  tags?: string[];
}

export function searchEntries({ suites, plainWords }: Content): Entry[] {
  return suites.flatMap(({ view, clauses, documents, cases, areas, words }) => {
    const searchable = clauseSearchables(cases, plainWords);
    return [
      ...[...words, ...areas].map(
        ({ path, name, title }): Entry => ({ kind: "topic", href: path, name, title, text: "" }),
      ),
      ...clauses.map(
        (clause): Entry => ({
          kind: "clause",
          href: clausePath(clause),
          tags: [
            ...(clause.kind === "quirk" ? ["quirk"] : []),
            ...(clause.versions ?? []).map((version) => `${version} only`),
          ],
          ...searchable(clause),
        }),
      ),
      ...documents.flatMap(({ path, title, sections }) =>
        sections.map(
          ({ anchor, heading, text }): Entry => ({
            kind: "section",
            href: `${path}#${anchor}`,
            name: title,
            title: heading,
            text,
          }),
        ),
      ),
      ...cases.map(
        (testCase): Entry => ({
          kind: "case",
          href: casePath(testCase),
          name: testCase.id,
          title: testCase.title ?? "",
          text: [...view.keywords(testCase), testCase.note ?? ""].join(" "),
        }),
      ),
    ];
  });
}
