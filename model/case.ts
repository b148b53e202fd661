import type { Fields } from "./fields.ts";

export const KINDS = ["rule", "quirk", "recording"] as const;
export type Kind = (typeof KINDS)[number];

export interface Clause {
  id: string;
  suite: string;
  kind: "rule" | "quirk";
  testable: boolean;
  statement: string;
  /** What the community wiki claims where it differs, or why no case can test the clause. */
  note?: string;
  /** The versions of the game in which it holds. Absent where it holds in all. */
  versions?: string[];
}

export interface Source {
  /** From the package's root for a bundled file, otherwise from the folder in which the run began. */
  file: string;
  line: number;
  bundled?: boolean;
  /** The file names a clause that only another of the user's files defines, so it does not load alone. */
  borrows?: boolean;
}

/** The start of a case or one of its steps, with what must hold after it. */
export interface Moment {
  /** Absent for the start. */
  action?: unknown;
  /** The action as the case has it, where that leaves something to the state. `action` is what it then came to. */
  written?: unknown;
  /** A pattern over the state; for a recording, the state itself. */
  expect?: Fields;
  error?: string;
  line?: number;
}

/** A case or a recording, free of its suite's notation and ready to play. */
export interface Case {
  id: string;
  suite: string;
  /** The version of the game. Absent for the suite's first, as in a setup. */
  version?: string;
  kind: Kind;
  title?: string;
  note?: string;
  covers: string[];
  contrasts?: string[];
  incidental?: string[];
  /** State fields that the original cannot give here, so that an engine need not either. */
  unreported?: string[];
  advisory?: boolean;
  /** The id of a bundled recording with the same setup and actions. */
  evidence?: string;
  /** The original was played on this very scenario, and did what the case expects. `withEvidence` sets it. */
  confirmed?: boolean;
  /** Why the engine cannot be sent this recording, which was therefore not read: it has no setup and no moments. */
  unmet?: string[];
  /** What the build learnt by playing this very scenario, from the suite's `foresee`. No copy has it: it is not enumerable. */
  readonly foreseen?: string[];
  source: Source;
  setup: unknown;
  /** The start, then each step. An index into this list is a step number. */
  moments: Moment[];
}

/** A thing to play: a case without its expectations. */
export interface Scenario {
  setup: unknown;
  actions: readonly unknown[];
}

export function scenarioOf({ setup, moments }: Pick<Case, "setup" | "moments">): Scenario {
  return { setup, actions: moments.slice(1).map(({ action }) => action) };
}

export function checksSomething({ expect, error }: Moment): boolean {
  return error !== undefined || Object.keys(expect ?? {}).length > 0;
}

/** The outcomes that an expectation allows: one, unless it lists several. */
export function outcomesOf(expect: Fields): Fields[] {
  return Array.isArray(expect.$oneOf) ? expect.$oneOf : [expect];
}
