import type { Case } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import type { CaseResult } from "../../model/results.ts";
import type { Adapter } from "../adapters/adapter.ts";
import type { Farewell } from "../adapters/protocol.ts";
import { type Attempt, attempt, withLateFault } from "./play.ts";

/** Gives the same cases in the same order each time. A case's number in that order is its place. */
export type CaseSource = () => AsyncIterable<Case> | Iterable<Case>;

/** What one process played, and how it ended. A fault was charged to its last case. */
export interface Life extends Farewell {
  played: { place: number; at: number }[];
}

export interface Replayed extends Attempt {
  place: number;
}

/** How long after its last reply a case is held to account for a crash. */
export const LINGER_MS = 300;

/** The results of a run with the processes that gave them, and the means to play some of its cases again. */
export class Inquiry {
  /** By place. */
  readonly results: CaseResult[] = [];
  readonly lives: Life[] = [];
  readonly #adapter: Adapter;
  readonly #source: CaseSource;
  readonly #suites: Record<string, Declaration>;
  readonly #isChange: ((result: CaseResult) => boolean) | undefined;
  /** Recordings are too large to keep them all, and slow to read again. */
  readonly #kept = new Map<number, Case>();
  readonly #accepted = new Set<number>();

  constructor(
    adapter: Adapter,
    source: CaseSource,
    suites: Record<string, Declaration>,
    isChange?: (result: CaseResult) => boolean,
  ) {
    this.#adapter = adapter;
    this.#source = source;
    this.#suites = suites;
    this.#isChange = isChange;
  }

  get startTime(): number {
    return this.#adapter.startTime;
  }

  async *cases(): AsyncGenerator<Case> {
    yield* this.#source();
  }

  declarationFor({ suite }: Case): Declaration {
    return this.#suites[suite] ?? {};
  }

  /** Whether a failure counts against the engine, being neither advisory nor known to a baseline. */
  isNews(result: CaseResult): boolean {
    return !result.advisory && (this.#isChange?.(result) ?? true);
  }

  newLife(): Life {
    const life = { played: [] };
    this.lives.push(life);
    return life;
  }

  keep(place: number, testCase: Case): void {
    this.#kept.set(place, testCase);
  }

  /** Makes these cases ready to be played again, in one reading. */
  async recall(places: readonly number[]): Promise<void> {
    const wanted = new Set(places.filter((place) => !this.#kept.has(place)));
    if (wanted.size === 0) return;
    let place = 0;
    for await (const testCase of this.cases()) {
      if (wanted.delete(place)) this.keep(place, testCase);
      if (wanted.size === 0) return;
      place += 1;
    }
  }

  /** Plays cases in a new process, up to the first fault. One that follows the last reply is the last case's. */
  async replay(places: readonly number[], linger = 0): Promise<Replayed[]> {
    await this.recall(places);
    const replayed: Replayed[] = [];
    for (const [index, place] of places.entries()) {
      const testCase = this.#kept.get(place);
      if (!testCase) throw new Error("the cases changed while they were being played");
      const played = await attempt(this.#adapter, testCase, this.declarationFor(testCase));
      const isLast = index === places.length - 1;
      const fault = isLast && !played.fault ? (await this.#adapter.leave(linger)).fault : undefined;
      replayed.push({
        ...played,
        place,
        ...(fault && { fault, result: withLateFault(played.result, testCase, fault) }),
      });
      if (played.fault) break;
    }
    return replayed;
  }

  accept(replayed: readonly Replayed[]): void {
    for (const { place, result } of replayed) {
      this.results[place] = result;
      this.#accepted.add(place);
    }
  }

  /** Whether a case's result is no longer that of its first process. */
  wasReplayed(place: number): boolean {
    return this.#accepted.has(place);
  }
}

export function placesOf(played: readonly { place: number }[]): number[] {
  return played.map(({ place }) => place);
}
