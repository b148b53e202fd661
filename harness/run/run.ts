import type { Case } from "../../model/case.ts";
import { checkFlagsAgainst, type Declaration, narrowed, narrowingFor } from "../../model/declaration.ts";
import { playbackRationer } from "../../model/playbacks.ts";
import { type CaseResult, RESULTS_FORMAT, type Results, type Selection } from "../../model/results.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { Adapter, type AdapterOptions, commandOf } from "../adapters/adapter.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { type CaseSelection, select, selectionOf } from "../cases/select.ts";
import { VERSION } from "../package.ts";
import { playCase } from "./play.ts";
import { inOrder } from "./pool.ts";

export interface RunOptions extends AdapterOptions, Partial<Selection> {
  /** How many adapter processes share the run. */
  jobs?: number;
  /** Narrows what the engine declares, by the keys of `hello`. */
  narrow?: Declaration;
  /** Whether a result departs from a baseline. Those keep their playbacks however many known failures come first. */
  isChange?(result: CaseResult): boolean;
  /** Called after each case, with the share of the run that is done, from 0 to 1. */
  onResult?(result: CaseResult, done: number): void;
}

/** An adapter that breaks on this many cases from the first is broken, not wrong. */
const BROKEN_AFTER = 5;

/** Plays the selected cases on an engine. Rejects with a RunError when the run cannot be done. */
export async function run(options: RunOptions = {}): Promise<Results> {
  const selection = selectionOf(options);
  const catalogue = await openCatalogue(selection);
  const adapters = await openAdapters(options);
  try {
    const { engine, suites: declared } = adapters[0].hello;
    const suites = declarationsFor(declared, selection, options.narrow);
    const selected = await select(catalogue, selection, suites);
    const { cases, stopped } = await playAll(adapters, selected, suites, options);
    const wanted = catalogue.suites.filter((name) => (selection.suite ?? name) === name);
    const unnamedSuites = wanted.filter((name) => !suites[name]);
    const { hash: suiteHash } = catalogue;
    return {
      format: RESULTS_FORMAT,
      ruleproof: VERSION,
      suiteHash,
      engine,
      suites,
      unnamedSuites,
      undeclaredVersions: selected.undeclaredVersions(),
      selection,
      stopped,
      clauses: selected.clauses,
      cases,
    };
  } finally {
    await Promise.all(adapters.map((adapter) => adapter.close()));
  }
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

/** What is asked of the engine, for each suite that both it and the selection name. */
export function declarationsFor(
  declared: Record<string, Declaration>,
  { suite }: Pick<Selection, "suite">,
  flags: Declaration = {},
): Record<string, Declaration> {
  const names = [...SUITES.keys()].filter((name) => declared[name] && (suite ?? name) === name);
  const narrowing = narrowingFor(names.map(suiteNamed), flags);
  for (const [name, further] of narrowing) checkFlagsAgainst(suiteNamed(name), declared[name] ?? {}, further);
  return Object.fromEntries(
    names.map((name) => [name, narrowed(suiteNamed(name), declared[name] ?? {}, narrowing.get(name) ?? {})]),
  );
}

async function playAll(
  adapters: Adapter[],
  selected: CaseSelection,
  suites: Record<string, Declaration>,
  options: RunOptions,
): Promise<Pick<Results, "cases" | "stopped">> {
  const cases: CaseResult[] = [];
  const ration = playbackRationer(options.isChange);
  let [played, broken] = [0, 0];
  const isBroken = (): boolean => played === BROKEN_AFTER && broken === played;
  const play = (adapter: Adapter, testCase: Case): Promise<CaseResult> =>
    playCase(adapter, testCase, suites[testCase.suite] ?? {});
  await inOrder(adapters, selected.cases, play, (result) => {
    cases.push(ration(result));
    options.onResult?.(result, selected.done());
    if (result.status !== "skipped") played += 1;
    if (result.status === "crashed" || result.status === "timed-out") broken += 1;
    return !isBroken();
  });
  const advice = "`ruleproof check-adapter` tests the protocol alone";
  return {
    cases,
    stopped: isBroken() ? `the first ${BROKEN_AFTER} cases all crashed or timed out; ${advice}` : undefined,
  };
}
