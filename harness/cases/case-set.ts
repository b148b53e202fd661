import { createHash } from "node:crypto";
import type { Case, Clause } from "../../model/case.ts";

export interface CaseSet {
  cases: Case[];
  /** The bundled clauses, and any that the files bring. */
  clauses: Clause[];
  hash: string;
}

export function hashOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 16);
}
