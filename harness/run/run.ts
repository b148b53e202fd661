import type { Case } from "../../model/case.ts";
import { RESULTS_FORMAT, type Results } from "../../model/results.ts";
import { verdictOf } from "../../model/verdict.ts";
import { Adapter, commandOf } from "../adapters/adapter.ts";
import { openGate } from "../baseline/open.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { select, selectionOf } from "../cases/select.ts";
import { Blames } from "../causes/blame.ts";
import { VERSION } from "../package.ts";
import { declarationsFor } from "./declarations.ts";
import type { CaseSource } from "./inquiry.ts";
import { checkOptions, type RunOptions } from "./options.ts";
import { playAll } from "./play-all.ts";

/** A run whose engine has answered hello, and whose cases are chosen. */
export interface OpenRun {
  engine: Results["engine"];
  cases: CaseSource;
  /** Plays these of its cases, and holds the results to the baseline. */
  play(cases: CaseSource, blames?: Blames): Promise<Results>;
  close(): Promise<void>;
}

/** Plays the selected cases on an engine. Rejects with a RunError when the run cannot be done. */
export async function run(options: RunOptions = {}): Promise<Results> {
  checkOptions(options);
  const { cases, play, close } = await openRun(options);
  const blames = new Blames();
  const results = await play(cases, blames).finally(close);
  if (verdictOf(results).exitCode !== 1) return results;
  const { withCauses } = await import("../causes/find.ts");
  const blamed = await Promise.all(results.cases.map((result) => blames.addTo(result)));
  return withCauses({ ...results, cases: blamed }, cases, options);
}

export async function openRun(options: RunOptions): Promise<OpenRun> {
  const selection = selectionOf(options);
  const gate = await openGate(options);
  const catalogue = await openCatalogue(selection);
  const adapters = await openAdapters(options);
  const close = async (): Promise<void> => void (await Promise.all(adapters.map((adapter) => adapter.close())));
  try {
    const { engine, suites: declared } = adapters[0].hello;
    const suites = declarationsFor(declared, selection, selection.narrow);
    const selected = await select(catalogue, selection, suites);
    const play = async (chosen: CaseSource, blames?: Blames): Promise<Results> => {
      const { cases, stopped } = await playAll(adapters, options.advisory ? () => judged(chosen()) : chosen, suites, {
        isChange: gate?.isChange,
        updateBaseline: options.updateBaseline,
        shard: selection.shard,
        onResult(result) {
          const counts = result.failure && !options.updateBaseline && (gate?.isChange(result) ?? true);
          if (counts) blames?.note(result, suites[result.suite] ?? {});
          options.onResult?.(result, selected.done());
        },
      });
      const results: Results = {
        format: RESULTS_FORMAT,
        ruleproof: VERSION,
        suiteHash: catalogue.hash,
        engine,
        suites,
        unnamedSuites: catalogue.suites.filter((name) => (selection.suite ?? name) === name && !suites[name]),
        undeclaredVersions: selected.undeclaredVersions(),
        unplayed: stopped ? undefined : selected.unplayed(),
        selection,
        stopped,
        clauses: selected.clauses,
        cases,
      };
      return gate ? gate.hold(results, selected.ids) : results;
    };
    return { engine, cases: selected.cases, play, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function* judged(cases: ReturnType<CaseSource>): AsyncGenerator<Case> {
  for await (const testCase of cases) yield { ...testCase, advisory: undefined };
}

/** The first greets alone, so that a failed hello is told once. An engine in this process has only the one game. */
async function openAdapters(options: RunOptions): Promise<[Adapter, ...Adapter[]]> {
  const first = await Adapter.open(options);
  const count = commandOf(options) === undefined ? 1 : (options.jobs ?? 1);
  const others = await Promise.allSettled(Array.from({ length: count - 1 }, () => Adapter.open(options)));
  const opened = others.flatMap((other) => (other.status === "fulfilled" ? [other.value] : []));
  const failed = others.find((other) => other.status === "rejected");
  if (!failed) return [first, ...opened];
  await Promise.all([first, ...opened].map((adapter) => adapter.close()));
  throw failed.reason;
}
