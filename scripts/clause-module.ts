/** The source of `reference/baba/clauses.ts`, for the text of `cases/baba/clauses.tsv`. */
export function clauseModule(table: string): string {
  const [header = [], ...rows] = table
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const column = header.indexOf("versions");
  const clauses = rows.map((cells) => ({ id: cells[0], kind: cells[1], version: cells[column] }));
  const versioned = clauses.flatMap(({ id, version }) => (version ? `\n  "${id}": "${version}",` : []));
  const shared = clauses.flatMap(({ id, version }) => (version ? [] : `\n  | "${id}"`));
  const quirks = clauses.flatMap(({ id, kind }) => (kind === "quirk" ? `\n  "${id}",` : []));
  return `// Written by \`npm run clauses\` from cases/baba/clauses.tsv.

/** The clauses that hold in only one version of the game, with that version. */
export const VERSION_OF_CLAUSE = {${versioned.sort().join("")}${versioned.length > 0 ? "\n" : ""}} as const;

export type VersionedClauseId = keyof typeof VERSION_OF_CLAUSE;

export type ClauseId =
  | VersionedClauseId${shared.sort().join("")};

/** The clauses that are bugs of the game. */
export const QUIRKS: readonly ClauseId[] = [${quirks.sort().join("")}${quirks.length > 0 ? "\n" : ""}];
`;
}
