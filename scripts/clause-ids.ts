/** Writes `reference/baba/clauses.ts` from `cases/baba/clauses.tsv`. Run it with `npm run clauses`. */
import { readFileSync, writeFileSync } from "node:fs";
import { clauseModule } from "./clause-module.ts";

writeFileSync("reference/baba/clauses.ts", clauseModule(readFileSync("cases/baba/clauses.tsv", "utf8")));
