import type { CardsClause } from "../../reference/cards/index.ts";

/** The clauses that no event can show, each with the reason. */
export const SILENT_CLAUSES: Readonly<Partial<Record<CardsClause, string>>> = {
  "cards.load.meta-envelope": "the envelope is opened before an engine is asked",
  "cards.load.property-names": "no name is treated differently from another",
};
