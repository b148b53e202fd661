import type { Case, Clause } from "../../model/case.ts";
import { byClause } from "../../model/collections.ts";
import { VIEWS } from "../games/index.ts";
import type { GameView, Playable } from "../games/view.ts";
import { type Passage, passagesByClause } from "../spec/passages.ts";
import type { SpecSource } from "../spec/sections.ts";
import { readDocument, type SpecDocument } from "./written-spec.ts";

/** All that the site is made from. */
export interface SiteSource {
  version: string;
  hash: string;
  clauses: Clause[];
  cases: Case[];
  documents: SpecSource[];
}

export interface SuiteContent {
  suite: string;
  view: GameView;
  playable: Playable;
  clauses: Clause[];
  cases: Case[];
  documents: SpecDocument[];
  /** By clause id. */
  covering: ReadonlyMap<string, Case[]>;
}

export interface Content {
  version: string;
  hash: string;
  suites: SuiteContent[];
  clauses: ReadonlyMap<string, Clause>;
  /** By clause id. */
  passages: ReadonlyMap<string, Passage[]>;
}

export async function contentOf({ version, hash, ...source }: SiteSource): Promise<Content> {
  const clauses = new Map(source.clauses.map((clause) => [clause.id, clause]));
  const suites = [...VIEWS].map(async ([suite, view]): Promise<SuiteContent> => {
    const own = <Item extends { suite: string }>(items: Item[]): Item[] => items.filter((item) => item.suite === suite);
    const cases = own(source.cases);
    const documents = inReadingOrder(own(source.documents)).map((document) => readDocument(document, clauses));
    const playable = await view.playable();
    return { suite, view, playable, clauses: own(source.clauses), cases, documents, covering: byClause(cases) };
  });
  return { version, hash, clauses, passages: passagesByClause(source.documents), suites: await Promise.all(suites) };
}

/** The README first, then the files in the order in which it links to them. */
function inReadingOrder(documents: readonly SpecSource[]): SpecSource[] {
  const guide = documents.find(({ name }) => name === "README")?.markdown ?? "";
  const place = ({ name }: SpecSource): number => {
    const linked = guide.indexOf(`](${name}.md`);
    return name === "README" ? -1 : linked < 0 ? guide.length : linked;
  };
  return documents.toSorted((a, b) => place(a) - place(b));
}
