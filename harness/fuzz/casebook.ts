/** Follows up each mismatch, and keeps one finding for each cause. */

import { type Cause, causeOf, explains, isAmong, isRepeat, mayExplain } from "./causes.ts";
import { checkedDraft, type Draft } from "./finding.ts";
import type { Folder } from "./folder.ts";
import type { PlayedScenario } from "./fuzzing.ts";
import type { KnownFaults } from "./known-faults.ts";
import type { Mismatch, Referee } from "./referee.ts";
import { narrowedCause, type Shrinking, shrink } from "./shrink.ts";

/** What may be spent on shrinking mismatches that turn out to be known: a sum to begin with, and more for each run. */
const ALLOWANCE = { first: 3_000, perRun: 20 };
/** A mismatch that no finding accounts for is followed up until the allowance is overdrawn this many times. */
const OVERDRAFT = 10;
/** A crash or a hang that has come back this often is steered clear of, as each costs a new process. */
const REPEATS_BEFORE_AVOIDING = 3;

export interface Finding extends Draft {
  file: string;
  cause: Cause;
  /** The later scenarios that seem to have failed for the same cause. */
  repeats: number;
}

interface CasebookOptions {
  seed: number;
  onFinding?(finding: Finding): void;
}

export class Casebook {
  findings: Finding[] = [];
  /** Mismatches of which no case could be made, mostly because a new process did not repeat them. */
  readonly unconfirmed: Pick<Mismatch, "manner" | "symptom">[] = [];
  /** The mismatches that seem to have a cause which the baseline accepts. */
  knownRepeats = 0;
  readonly #referee: Referee;
  readonly #folder: Folder;
  readonly #known: KnownFaults | undefined;
  readonly #options: CasebookOptions;
  /** The causes of small scenarios that proved to be repeats, at which a later shrinking can stop. */
  readonly #deadEnds = new Set<string>();
  #wasted = 0;

  constructor(referee: Referee, folder: Folder, known: KnownFaults | undefined, options: CasebookOptions) {
    this.#referee = referee;
    this.#folder = folder;
    this.#known = known;
    this.#options = options;
  }

  avoids(played: PlayedScenario): boolean {
    const repeated = this.findings.filter(({ repeats }) => repeats >= REPEATS_BEFORE_AVOIDING);
    return [...repeated.map(({ cause }) => cause), ...(this.#known?.causes ?? [])]
      .filter(({ manner, suspects }) => (manner === "crashed" || manner === "timed-out") && suspects.length > 0)
      .some((cause) => isAmong(cause, this.#traitsOf(played)));
  }

  async followUp(mismatch: Mismatch, run: number, terms: Pick<Shrinking, "overlooked" | "mustStop">): Promise<void> {
    const traits = this.#traitsOf(mismatch.played);
    const known = [...this.findings.map(({ cause }) => cause), ...(this.#known?.causes ?? [])];
    const likely = known.find((cause) => mayExplain(cause, mismatch, traits));
    const allowance = (ALLOWANCE.first + ALLOWANCE.perRun * run) * (likely ? 1 : OVERDRAFT);
    const costBefore = this.#referee.cost;
    // A search that has found nothing new must not pass over a mismatch for which nothing accounts.
    const isAffordable = this.#wasted <= allowance || (this.findings.length === 0 && !likely);
    const shrinking = { ...terms, referee: this.#referee, known };
    if (isAffordable && (await this.#investigate(shrinking, mismatch, run, likely !== undefined))) return;
    this.#wasted += this.#referee.cost - costBefore;
    const repeated = this.findings.find(({ cause }) => cause === likely);
    if (repeated) repeated.repeats += 1;
    else if (likely || this.findings.length === 0) this.knownRepeats += 1;
  }

  /** Whether it led to a new finding. */
  async #investigate(shrinking: Shrinking, found: Mismatch, run: number, seemsKnown: boolean): Promise<boolean> {
    const keyOf = (mismatch: Mismatch): string => JSON.stringify(causeOf(this.#referee.fuzzed.fuzzing, mismatch));
    const trail = [found];
    for await (const smaller of shrink(shrinking, found)) {
      if (this.#deadEnds.has(keyOf(smaller))) return false;
      trail.push(smaller);
    }
    const smallest = trail.at(-1) ?? found;
    if (smallest.isAftermath || (seemsKnown && shrinking.mustStop())) return false;
    const cause = await narrowedCause(shrinking, smallest);
    if (isRepeat(shrinking.known, cause) || (await this.#known?.hasCaseFor(cause, shrinking))) {
      this.#deadEnds.add(keyOf(smallest));
      return false;
    }
    const held = await this.#smallestThatHolds(trail);
    if (!held) {
      this.unconfirmed.push({ manner: found.manner, symptom: found.symptom });
      return false;
    }
    this.#deadEnds.add(keyOf(held.mismatch));
    const heldCause = held.mismatch === smallest ? cause : causeOf(this.#referee.fuzzed.fuzzing, held.mismatch);
    if (isRepeat(shrinking.known, heldCause)) return false;
    this.#record(held.draft, heldCause, run);
    return true;
  }

  /** Shrinking may have taken a slow reply for a hang, or leant on what an earlier game left in the process. */
  async #smallestThatHolds(trail: readonly Mismatch[]): Promise<{ mismatch: Mismatch; draft: Draft } | undefined> {
    let [holding, failing] = [-1, trail.length];
    let best: { mismatch: Mismatch; draft: Draft } | undefined;
    for (let index = trail.length - 1; failing - holding > 1; index = Math.floor((holding + failing) / 2)) {
      const mismatch = trail[index] as Mismatch;
      const draft = await checkedDraft(this.#referee, mismatch);
      if (draft) [best, holding] = [{ mismatch, draft }, index];
      else failing = index;
    }
    return best;
  }

  /** A finding that needs less takes the place of those that it explains. */
  #record(draft: Draft, cause: Cause, run: number): void {
    const { body, quirks } = draft;
    const title = cause.suspects.length > 0 ? `${draft.title} (with ${cause.suspects.join(", ")})` : draft.title;
    const authority = this.#referee.against?.name ?? "the reference";
    const note = [
      `Found by ruleproof fuzz with seed ${this.#options.seed}, in run ${run}. The expected values are those of ${authority}.`,
      ...(quirks.length > 0 ? [`Quirks that fire: ${quirks.join(", ")}.`] : []),
    ].join(" ");
    const label = [...cause.suspects, cause.symptom].join(" ");
    const file = this.#folder.add({ label, title, note, body });
    const outdone = this.findings.filter((finding) => explains(cause, finding.cause));
    for (const finding of outdone) if (finding.file !== file) this.#folder.withdraw(finding.file);
    const repeats = outdone.reduce((sum, finding) => sum + finding.repeats + 1, 0);
    const finding = { ...draft, file, cause, repeats };
    this.findings = [...this.findings.filter((earlier) => !outdone.includes(earlier)), finding];
    this.#options.onFinding?.(finding);
  }

  #traitsOf(played: PlayedScenario): string[] {
    return this.#referee.fuzzed.fuzzing.traits(played).flat();
  }
}
