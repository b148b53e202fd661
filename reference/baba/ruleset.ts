import { VERSION_OF_CLAUSE, type VersionedClauseId } from "./clauses.ts";
import type { Version } from "./types.ts";
import { EVERY_WORD, NOUNS_OF_480, STANDARD_NOUNS, WORDS, type Word } from "./vocabulary.ts";

/** One version of the game. Rules code asks it about a behaviour, and never about the version's number. */
export interface Ruleset {
  /** Every word that is not a plain noun, by internal name. */
  readonly words: ReadonlyMap<string, Word>;
  /** The nouns whose text may stand in a level that has no object of theirs. */
  readonly nouns: ReadonlySet<string>;
  /** A switch for each clause that only one version has. A record, so that asking is one load. */
  readonly has: Readonly<Record<VersionedClauseId, boolean>>;
}

function switchesOf(version: Version): Ruleset["has"] {
  const switches = Object.entries(VERSION_OF_CLAUSE).map(([clause, only]) => [clause, only === version]);
  return Object.fromEntries(switches);
}

export const RULESETS: Readonly<Record<Version, Ruleset>> = {
  448: { words: WORDS, nouns: STANDARD_NOUNS, has: switchesOf("448") },
  480: { words: EVERY_WORD, nouns: new Set([...STANDARD_NOUNS, ...NOUNS_OF_480]), has: switchesOf("480") },
};

/** The ruleset that a setup's `version` asks for. */
export function rulesetOf(version: Version = "448"): Ruleset {
  return RULESETS[version];
}
