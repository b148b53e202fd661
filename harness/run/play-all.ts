import type { Case } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { playbackRationer } from "../../model/playbacks.ts";
import { type CaseResult, isBreakdown, type Results } from "../../model/results.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { playCase } from "./play.ts";
import { inOrder } from "./pool.ts";

export interface PlayOptions {
  /** Whether a result departs from a baseline. Those keep their playbacks however many known failures come first. */
  isChange?(result: CaseResult): boolean;
  onResult?(result: CaseResult): void;
  /** The run is writing a baseline, so that crashes are to be listed and not to stop it. */
  forgiving?: boolean;
}

/** An adapter that breaks on this many cases from the first is broken, not wrong. */
const BROKEN_AFTER = 5;

export async function playAll(
  adapters: Adapter[],
  selected: () => AsyncIterable<Case> | Iterable<Case>,
  suites: Record<string, Declaration>,
  options: PlayOptions,
): Promise<Pick<Results, "cases" | "stopped">> {
  const cases: CaseResult[] = [];
  const ration = playbackRationer(options.isChange);
  let [played, broken] = [0, 0];
  const isBroken = (): boolean => played === BROKEN_AFTER && broken === played && !options.forgiving;
  const play = (adapter: Adapter, testCase: Case): Promise<CaseResult> =>
    playCase(adapter, testCase, suites[testCase.suite] ?? {});
  async function* items(): AsyncGenerator<Case> {
    yield* selected();
  }
  await inOrder(adapters, items(), play, (result) => {
    cases.push(ration(result));
    options.onResult?.(result);
    if (result.status !== "skipped") played += 1;
    if (isBreakdown(result.status) && (options.isChange?.(result) ?? true)) broken += 1;
    return !isBroken();
  });
  const advice = "`ruleproof check-adapter` tests the protocol alone";
  return {
    cases,
    stopped: isBroken() ? `the first ${BROKEN_AFTER} cases all crashed or timed out; ${advice}` : undefined,
  };
}
