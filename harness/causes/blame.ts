import { type Declaration, reportsOf } from "../../model/declaration.ts";
import type { Blame, CaseResult } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { diagnosisOf } from "../suites/index.ts";

/** Where a failure began. It must be worked out while the result still has its playback, which most soon lose. */
export async function blameOf({ suite, failure }: CaseResult, declaration: Declaration): Promise<Blame | undefined> {
  if (!failure?.playback) return undefined;
  const paths = failure.differences.map(({ path }) => path);
  return (await diagnosisOf(suite)).blame(failure.playback, reportsOf(suiteNamed(suite), declaration), paths);
}

/** Gathers the blame for failures as they come in. */
export class Blames {
  readonly #found = new Map<string, { digest?: string; blame: Promise<Blame | undefined> }>();

  note(result: CaseResult, declaration: Declaration): void {
    if (result.failure && !result.advisory)
      this.#found.set(result.id, { digest: result.failure.digest, blame: blameOf(result, declaration) });
  }

  /** A failure that has turned out otherwise since, or that rests on an earlier case, gets none. */
  async addTo(result: CaseResult): Promise<CaseResult> {
    const [{ failure }, found] = [result, this.#found.get(result.id)];
    if (!found || !failure || found.digest !== failure.digest || failure.leak) return result;
    return { ...result, failure: { ...failure, blame: await found.blame } };
  }
}
