/** The faults that a baseline accepts: the findings that it lists, and whatever makes its cases fail. */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { KnownFinding } from "../../model/baseline/baseline.ts";
import type { Scenario } from "../../model/case.ts";
import type { Gate } from "../baseline/gate.ts";
import { openGate } from "../baseline/open.ts";
import { loadBundled } from "../cases/bundled.ts";
import type { BaselineOptions } from "../run/options.ts";
import type { Finding } from "./casebook.ts";
import { type Cause, isRepeat } from "./causes.ts";
import { originOf, readOwnFiles } from "./own-files.ts";
import { fits, settledPart } from "./played.ts";
import type { Mismatch, Referee } from "./referee.ts";
import { narrowedCause, type Shrinking, shrink } from "./shrink.ts";

/** For one finding, this many of the known cases that are most like it are shrunk to their causes. */
const CASES_COMPARED = 8;

export interface BaselineReport {
  file: string;
  /** The scenarios that went wrong for a cause that it accepts. */
  repeats: number;
  /** The titles of its findings that no longer go wrong as they did. */
  mended: string[];
  /** After an update: how many findings it lists. */
  listed?: number;
}

interface KnownCase {
  mismatch: Mismatch;
  traits: string[];
}

export class KnownFaults {
  readonly causes: Cause[] = [];
  readonly #referee: Referee;
  readonly #gate: Gate;
  readonly #mended: KnownFinding[] = [];
  readonly #added: KnownFinding[] = [];
  /** Those whose cause is yet to be worked out. */
  #cases: KnownCase[] | undefined;

  private constructor(referee: Referee, gate: Gate) {
    this.#referee = referee;
    this.#gate = gate;
  }

  /** Plays each listed finding, since one that has been mended must excuse nothing. */
  static async open(referee: Referee, options: BaselineOptions): Promise<KnownFaults | undefined> {
    const gate = await openGate(options);
    if (!gate) return undefined;
    const known = new KnownFaults(referee, gate);
    for (const finding of gate.baseline.findings) {
      const { suite, manner, symptom, needs, telling, scenario } = finding;
      if (suite !== referee.fuzzed.suite.name || !fits(referee.fuzzed.suite, scenario, referee.declarations)) continue;
      const stands = (await known.#mismatchIn(scenario, symptom))?.symptom === symptom;
      if (stands) known.causes.push({ manner, symptom, suspects: needs, isTelling: telling });
      else known.#mended.push(finding);
    }
    return known;
  }

  /** Whether a case that is known to fail does so for this cause. */
  async hasCaseFor(cause: Cause, shrinking: Shrinking): Promise<boolean> {
    this.#cases ??= await this.#failingCases();
    const shared = ({ traits }: KnownCase): number => cause.suspects.filter((one) => traits.includes(one)).length;
    const distance = (known: KnownCase): number => known.traits.length - 2 * shared(known);
    const alike = this.#cases
      .filter((known) => known.mismatch.manner === cause.manner)
      .filter((known) => shared(known) > 0 || known.mismatch.symptom === cause.symptom)
      .sort((a, b) => distance(a) - distance(b));
    for (const known of alike.slice(0, CASES_COMPARED)) {
      this.#cases = this.#cases.filter((other) => other !== known);
      const terms = { ...shrinking, overlooked: new Set<string>(), known: [] };
      let smallest = known.mismatch;
      for await (const smaller of shrink({ ...terms, addsNoTraits: true }, smallest)) smallest = smaller;
      this.causes.push(await narrowedCause(terms, smallest));
      if (isRepeat(this.causes, cause)) return true;
    }
    return false;
  }

  /** Accepts these, and tells whether there were any. */
  add(findings: readonly Finding[]): boolean {
    for (const { title, cause, scenario } of findings) {
      const { manner, symptom, suspects: needs, isTelling: telling } = cause;
      this.#added.push({ suite: this.#referee.fuzzed.suite.name, title, needs, symptom, manner, telling, scenario });
      this.causes.push(cause);
    }
    return findings.length > 0;
  }

  report(repeats: number): BaselineReport {
    return { file: this.#gate.file, repeats, mended: this.#mended.map(({ title }) => title) };
  }

  async write(): Promise<BaselineReport> {
    return { ...this.report(0), listed: await this.#gate.updateFindings(this.#added, this.#mended) };
  }

  async #mismatchIn(scenario: Scenario, sought?: string): Promise<Mismatch | undefined> {
    const played = settledPart(this.#referee.fuzzed, scenario);
    const outcome = played && (await this.#referee.examine(played, { overlooked: new Set(), sought }));
    return typeof outcome === "object" ? outcome : undefined;
  }

  /** The bundled recordings are left out: they are long, and each has much of the game in it. */
  async #failingCases(): Promise<KnownCase[]> {
    const { baseline, file } = this.#gate;
    const { suite, fuzzing } = this.#referee.fuzzed;
    const sources = new Set([...baseline.entries.keys()].map((id) => baseline.seen.get(id)?.from));
    const files = [...sources].flatMap((from) => (from ? join(dirname(file), from) : [])).filter(existsSync);
    const bundled = sources.has(undefined) ? (await loadBundled()).cases : [];
    const scenarios = [...bundled.map(originOf), ...(await readOwnFiles(files)).origins].filter(
      (one) => one.suite === suite.name && baseline.entries.has(one.name),
    );
    const cases: KnownCase[] = [];
    for (const scenario of scenarios) {
      const mismatch = fits(suite, scenario, this.#referee.declarations) && (await this.#mismatchIn(scenario));
      if (mismatch) cases.push({ mismatch, traits: fuzzing.traits(mismatch.played).flat() });
    }
    return cases;
  }
}
