/** The part of a baseline that `fuzz` reads and writes. A run leaves it as it is. */

import { type Document, isSeq, YAMLSeq } from "yaml";
import { z } from "zod";
import { type KnownFinding, MANNERS } from "../../model/baseline/baseline.ts";
import { equals } from "../../model/patterns/match.ts";
import { SUITES } from "../../model/suites.ts";
import { closedMap, keyword } from "../files/schema-mistakes.ts";
import { FLOW } from "./write.ts";

export const FINDINGS = z
  .array(
    closedMap({
      suite: keyword([...SUITES.keys()]),
      title: z.string(),
      needs: z.array(z.coerce.string()),
      symptom: z.string(),
      manner: keyword(MANNERS),
      telling: z.boolean(),
      scenario: closedMap({ setup: z.unknown(), actions: z.array(z.unknown()) }),
      reason: z.coerce.string().optional(),
    }),
  )
  .nullish();

/** Edits the list in place, so that reasons and comments stay. `listed` is what it holds. Gives its new length. */
export function changeFindings(
  document: Document,
  listed: readonly KnownFinding[],
  added: readonly KnownFinding[],
  dropped: readonly KnownFinding[],
): number {
  const isAmong = (findings: readonly KnownFinding[], one: KnownFinding | undefined): boolean =>
    findings.some(({ scenario, symptom }) => symptom === one?.symptom && equals(scenario, one.scenario));
  const existing = document.get("findings");
  const list = isSeq(existing) ? existing : new YAMLSeq();
  const kept = listed.filter((finding) => !isAmong(dropped, finding));
  list.items = list.items.filter((_, index) => isAmong(kept, listed[index]));
  for (const { needs, scenario, ...about } of added.filter((finding) => !isAmong(kept, finding))) {
    const inOneLine = { needs: document.createNode(needs, FLOW), scenario: document.createNode(scenario, FLOW) };
    list.add(document.createNode({ ...about, ...inOneLine }));
  }
  list.flow = list.items.length === 0;
  document.set("findings", list);
  return list.items.length;
}
