import type { Content } from "./content.ts";
import { casePath, clausePath } from "./paths.ts";
import type { Entry } from "./search.ts";

export function searchEntries({ suites }: Content): Entry[] {
  return suites.flatMap(({ view, clauses, documents, cases }) => [
    ...clauses.map(
      (clause): Entry => ({
        kind: clause.kind,
        href: clausePath(clause),
        name: clause.id,
        title: clause.statement,
        text: clause.note ?? "",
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
  ]);
}
