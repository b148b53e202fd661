import type { Case, Clause } from "../../model/case.ts";

export interface CaseSet {
  cases: Case[];
  /** The bundled clauses, and any that the files bring. */
  clauses: Clause[];
  hash: string;
}
