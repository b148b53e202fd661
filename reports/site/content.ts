import type { Case, Clause } from "../../model/case.ts";
import { byClause } from "../../model/collections.ts";
import { suiteNamed } from "../../model/suites.ts";
import { versionsOf } from "../../model/versions.ts";
import { VIEWS } from "../games/index.ts";
import type { GameView, Playable } from "../games/view.ts";
import { type Passage, passagesByClause } from "../spec/passages.ts";
import type { SpecSource } from "../spec/sections.ts";
import { type VersionedCase, versionedCases } from "../versioned-cases.ts";
import { changesIn, type VersionChange } from "./changes.ts";
import { areasOf, type Topic, wordsOf } from "./topics.ts";
import { readDocument, type SpecDocument } from "./written-spec.ts";

/** All that the site is made from. */
export interface SiteSource {
  version: string;
  hash: string;
  clauses: Clause[];
  cases: Case[];
  documents: SpecSource[];
  plainWords: ReadonlyMap<string, string>;
}

export interface SuiteContent {
  suite: string;
  view: GameView;
  playable: Playable;
  /** Empty for a game that has only one. */
  versions: readonly string[];
  clauses: Clause[];
  cases: VersionedCase[];
  documents: SpecDocument[];
  areas: Topic[];
  words: Topic[];
  changes: VersionChange[];
  /** By clause id, those that are chiefly about the clause first. */
  covering: ReadonlyMap<string, VersionedCase[]>;
}

export interface Content {
  version: string;
  hash: string;
  suites: SuiteContent[];
  /** These three are by clause id. */
  clauses: ReadonlyMap<string, Clause>;
  passages: ReadonlyMap<string, Passage[]>;
  plainWords: ReadonlyMap<string, string>;
}

export async function contentOf({ version, hash, plainWords, ...source }: SiteSource): Promise<Content> {
  const clauses = new Map(source.clauses.map((clause) => [clause.id, clause]));
  const suites = [...VIEWS].map(async ([suite, view]): Promise<SuiteContent> => {
    const own = <Item extends { suite: string }>(items: Item[]): Item[] => items.filter((item) => item.suite === suite);
    const cases = versionedCases(own(source.cases));
    const matter = { suite, playable: await view.playable(), clauses: own(source.clauses), cases };
    const versions = versionsOf(suiteNamed(suite));
    const covering = byClause(cases);
    for (const [id, group] of covering) group.sort((a, b) => a.covers.indexOf(id) - b.covers.indexOf(id));
    return {
      ...matter,
      view,
      versions,
      changes: changesIn({ ...matter, versions, covering }),
      documents: inReadingOrder(own(source.documents)).map((document) => readDocument(document, clauses)),
      areas: areasOf(matter),
      words: wordsOf(matter),
      covering,
    };
  });
  const passages = passagesByClause(source.documents);
  return { version, hash, clauses, passages, plainWords, suites: await Promise.all(suites) };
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
