/** The causes of saved results, for which no engine can be asked. */

import { byReward } from "../../model/causes/rank.ts";
import { RunError } from "../../model/errors.ts";
import type { Results } from "../../model/results.ts";
import { casesAgainst } from "../../model/verdict.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { select } from "../cases/select.ts";
import { withCauses } from "./find.ts";

export async function withSavedCauses(results: Results, saved: readonly Results[]): Promise<Results> {
  const isRanked = saved.some(({ causes }) => causes?.length);
  if (!isRanked) return results;
  return saved[0]?.selection.shard ? withMergedCauses(results, saved) : withCausesOfChanges(results);
}

/** Shards are ranked anew, as one run, and keep their examples. That needs the very cases that they played. */
async function withMergedCauses(merged: Results, shards: readonly Results[]): Promise<Results> {
  const catalogue = await openCatalogue(merged.selection).catch((error) => {
    if (!(error instanceof RunError)) throw error;
  });
  if (catalogue?.hash !== merged.suiteHash) return withCauses(merged, () => []);
  const results = await withCauses(merged, (await select(catalogue, merged.selection, merged.suites)).cases);
  const shown = shards.flatMap(({ causes = [] }) => causes).filter(({ example }) => example);
  const causes = results.causes?.map(({ cases, ...cause }) => {
    const { summary, example } = shown.find(({ clause }) => clause === cause.clause) ?? cause;
    return { ...cause, summary, example, cases };
  });
  return { ...results, causes };
}

/** A whole run that is held to a baseline only now keeps its causes, for the changes alone. */
function withCausesOfChanges(results: Results): Results {
  const changed = new Set(casesAgainst(results).map(({ id }) => id));
  const causes = (results.causes ?? []).flatMap((cause) => {
    const cases = cause.cases.filter((id) => changed.has(id));
    return cases.length > 0
      ? [{ ...cause, cases, gain: Math.round((cause.gain * cases.length) / cause.cases.length) }]
      : [];
  });
  return { ...results, causes: causes.length > 0 ? causes.sort(byReward) : undefined };
}
