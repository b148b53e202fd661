import type { Case } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { playbackRationer } from "../../model/playbacks.ts";
import { type CaseResult, isFailing, type Results, type Shard } from "../../model/results.ts";
import type { Adapter } from "../adapters/adapter.ts";
import { findCulprits } from "./culprits.ts";
import { type CaseSource, Inquiry, LINGER_MS, type Life } from "./inquiry.ts";
import { findLeaks, MOST_RECHECKED } from "./leaks.ts";
import { type Attempt, attempt, withLateFault } from "./play.ts";
import { inOrder } from "./pool.ts";
import { type StopOptions, stopRule } from "./stop-rule.ts";

export interface PlayOptions extends StopOptions {
  shard?: Shard;
  /** Called after each case. A crash or an extra reply may yet be charged to another, once all have been played. */
  onResult?(result: CaseResult): void;
}

/** One adapter, with the process that it has now. */
interface Worker {
  adapter: Adapter;
  life: Life;
  /** The case that the process played last. */
  last?: { place: number; testCase: Case };
}

/**
 * Plays cases on an engine, one process after another, and closes the adapters. A process may fail in one case for
 * what it did in an earlier one, so the doubtful cases are then played again. `source` is read anew for those.
 */
export async function playAll(
  adapters: readonly [Adapter, ...Adapter[]],
  source: CaseSource,
  suites: Record<string, Declaration>,
  options: PlayOptions = {},
): Promise<Pick<Results, "cases" | "stopped">> {
  const inquiry = new Inquiry(adapters[0], source, suites, options.isChange);
  try {
    const began = performance.now();
    const workers = adapters.map((adapter) => ({ adapter, life: inquiry.newLife() }));
    let stopped = await playOnce(workers, inquiry, options);
    const runTime = performance.now() - began;
    if (stopped === undefined && adapters[0].isProcess) {
      await Promise.all(workers.map((worker) => leave(worker, inquiry)));
      stopped = await inquire(inquiry, runTime, options);
    }
    return { cases: inquiry.results.map(playbackRationer(options.isChange)), stopped };
  } finally {
    await Promise.all(adapters.map((adapter) => adapter.close()));
  }
}

/** Gives the reason why it stopped early, if it did. */
async function playOnce(workers: Worker[], inquiry: Inquiry, options: PlayOptions): Promise<string | undefined> {
  const [ration, reasonToStop] = [playbackRationer(options.isChange), stopRule(options)];
  let stopped: string | undefined;
  let failures = 0;

  const play = async (worker: Worker, testCase: Case, place: number): Promise<Attempt> => {
    const played = await attempt(worker.adapter, testCase, inquiry.declarationFor(testCase));
    if (!played.wasSent || !worker.adapter.isProcess) return played;
    const { life, last } = worker;
    life.played.push({ place, at: performance.now() });
    worker.last = { place, testCase };
    if (played.fault) {
      if (last) inquiry.keep(last.place, last.testCase);
      inquiry.keep(place, testCase);
      life.fault = played.fault;
      [worker.life, worker.last] = [inquiry.newLife(), undefined];
    } else if (isFailing(played.result.status) && inquiry.isNews(played.result) && failures++ < MOST_RECHECKED) {
      inquiry.keep(place, testCase);
    }
    return played;
  };

  const take = (played: Attempt | RunError): boolean => {
    if (played instanceof RunError) {
      // What it logged as it started may hold secrets, so the results keep only the problem.
      console.error(played.message);
      stopped = `the adapter broke, and could not be started again: ${played.problem}`;
    } else {
      inquiry.results.push(ration(played.result));
      options.onResult?.(played.result);
      stopped = reasonToStop(played);
    }
    return stopped === undefined;
  };

  await inOrder(workers, inquiry.cases(), (...work) => play(...work).catch(failedStart), take);
  return stopped;
}

async function leave({ adapter, life, last }: Worker, inquiry: Inquiry): Promise<void> {
  // A run of one case is how a failure is looked into, so it waits for what the whole run had time to meet.
  const { fault, badEnding } = await adapter.leave(inquiry.results.length === 1 ? LINGER_MS : 0);
  Object.assign(life, { fault, badEnding });
  const result = last && inquiry.results[last.place];
  if (!result || !fault) return;
  inquiry.keep(last.place, last.testCase);
  inquiry.results[last.place] = withLateFault(result, last.testCase, fault);
}

async function inquire(inquiry: Inquiry, runTime: number, options: PlayOptions): Promise<string | undefined> {
  try {
    const stopped = await findCulprits(inquiry);
    if (stopped === undefined) await findLeaks(inquiry, runTime, options.shard);
    return stopped;
  } catch (error) {
    // An adapter that can start only once has been judged all the same.
    failedStart(error);
    return undefined;
  }
}

function failedStart(error: unknown): RunError {
  if (error instanceof RunError) return error;
  throw error;
}
