import { clip } from "../../model/text.ts";

export interface Remark {
  problem: string;
  fix: string;
  /** What the adapter wrote or was sent. */
  evidence?: readonly string[];
}

const LONGEST_EVIDENCE = 200;

/** What a check has found. One habit shows in every reply, so each problem is kept once. */
export class Findings {
  /** Breaches of the protocol. */
  readonly mistakes: Remark[] = [];
  /** What is worth mending, though the protocol allows it. */
  readonly advice: Remark[] = [];
  readonly passed: string[] = [];
  /** True when a mistake left no way to go on. */
  stopped = false;
  #noted = 0;

  mistake(remark: Remark): void {
    this.#noted += 1;
    add(this.mistakes, remark);
  }

  advise(remark: Remark): void {
    add(this.advice, remark);
  }

  /** Lists a check as passed if it meets no mistake, new or known, and does not answer that it could not be made. */
  async check(what: string, task: () => Promise<boolean>): Promise<void> {
    const before = this.#noted;
    if ((await task()) && this.#noted === before) this.passed.push(what);
  }
}

function add(remarks: Remark[], remark: Remark): void {
  if (remarks.some(({ problem }) => problem === remark.problem)) return;
  remarks.push({ ...remark, evidence: remark.evidence?.map((line) => clip(line, LONGEST_EVIDENCE)) });
}

/** A mistake after which nothing more can be asked of the process. */
export class Breakdown extends Error {
  readonly remark: Remark;

  constructor(remark: Remark) {
    super(remark.problem);
    this.remark = remark;
  }
}
