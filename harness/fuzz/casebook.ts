/** Follows up each mismatch, and keeps one finding for each cause. */

import { type Cause, causeOf, explains, isAmong, isRepeat, mayExplain } from "./causes.ts";
import { checkedDraft, type Draft } from "./finding.ts";
import type { Folder } from "./folder.ts";
import type { Script } from "./fuzzing.ts";
import type { Mismatch, Referee } from "./referee.ts";
import { type Inquiry, narrowedCause, shrink } from "./shrink.ts";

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

export class Casebook {
  findings: Finding[] = [];
  /** Mismatches of which no case could be made, mostly because a new process did not repeat them. */
  readonly unconfirmed: Mismatch[] = [];
  readonly #referee: Referee;
  readonly #folder: Folder;
  readonly #seed: number;
  /** The causes of small scenarios that proved to be repeats, at which a later shrinking can stop. */
  readonly #deadEnds = new Set<string>();
  #wasted = 0;

  constructor(referee: Referee, folder: Folder, seed: number) {
    this.#referee = referee;
    this.#folder = folder;
    this.#seed = seed;
  }

  avoids(script: Script): boolean {
    const costly = this.findings.filter(
      ({ cause, repeats }) =>
        ["crashed", "timed-out"].includes(cause.manner) &&
        cause.suspects.length > 0 &&
        repeats >= REPEATS_BEFORE_AVOIDING,
    );
    return costly.some(({ cause }) => isAmong(cause, this.#traitsOf(script)));
  }

  async followUp(mismatch: Mismatch, run: number, terms: Pick<Inquiry, "overlooked" | "mustStop">): Promise<void> {
    const traits = this.#traitsOf(mismatch.script);
    const likely = this.findings.find(({ cause }) => mayExplain(cause, mismatch, traits));
    const allowance = (ALLOWANCE.first + ALLOWANCE.perRun * run) * (likely ? 1 : OVERDRAFT);
    const costBefore = this.#referee.cost;
    const inquiry = { ...terms, referee: this.#referee, known: this.findings.map(({ cause }) => cause) };
    const isAffordable = this.#wasted <= allowance || this.findings.length === 0;
    if (isAffordable && (await this.#investigate(inquiry, mismatch, run, likely !== undefined))) return;
    this.#wasted += this.#referee.cost - costBefore;
    if (likely) likely.repeats += 1;
  }

  /** Whether it led to a new finding. */
  async #investigate(inquiry: Inquiry, found: Mismatch, run: number, seemsKnown: boolean): Promise<boolean> {
    const keyOf = (mismatch: Mismatch): string => JSON.stringify(causeOf(this.#referee.game.fuzzing, mismatch));
    if (found.manner === "timed-out") await this.#referee.engine.hasten();
    const trail = [found];
    for await (const smaller of shrink(inquiry, found)) {
      if (this.#deadEnds.has(keyOf(smaller))) return false;
      trail.push(smaller);
    }
    const smallest = trail.at(-1) ?? found;
    if (smallest.isAftermath || (seemsKnown && inquiry.mustStop())) return false;
    const cause = await narrowedCause(inquiry, smallest);
    if (isRepeat(inquiry.known, cause)) {
      this.#deadEnds.add(keyOf(smallest));
      return false;
    }
    const held = await this.#smallestThatHolds(trail);
    if (!held) {
      this.unconfirmed.push(found);
      return false;
    }
    this.#deadEnds.add(keyOf(held.mismatch));
    const heldCause = held.mismatch === smallest ? cause : causeOf(this.#referee.game.fuzzing, held.mismatch);
    if (isRepeat(inquiry.known, heldCause)) return false;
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
      `Found by ruleproof fuzz with seed ${this.#seed}, in run ${run}. The expected values are those of ${authority}.`,
      ...(quirks.length > 0 ? [`Quirks that fire: ${quirks.join(", ")}.`] : []),
    ].join(" ");
    const label = [...cause.suspects, cause.symptom].join(" ");
    const file = this.#folder.add({ label, title, note, body });
    const outdone = this.findings.filter((finding) => explains(cause, finding.cause));
    for (const finding of outdone) if (finding.file !== file) this.#folder.withdraw(finding.file);
    const repeats = outdone.reduce((sum, finding) => sum + finding.repeats + 1, 0);
    this.findings = [
      ...this.findings.filter((finding) => !outdone.includes(finding)),
      { ...draft, file, cause, repeats },
    ];
  }

  #traitsOf(script: Script): string[] {
    return this.#referee.game.fuzzing.traits(script).flat();
  }
}
