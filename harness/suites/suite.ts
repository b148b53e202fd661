import type { z } from "zod";
import type { Result, StartGame } from "../../reference/session.ts";
import type { Case, Declaration, Difference, Fields } from "../../reports/results.ts";
import type { Path } from "../files/yaml.ts";
import type { Fuzzing } from "../fuzz/fuzzing.ts";
import type { Reading } from "../matching/differences.ts";

/** All that the harness knows of a game. */
export interface Suite {
  name: string;
  /** The reference engine. */
  start: StartGame<Fields>;
  /** The keys by which an engine may narrow what it is asked. Every suite has `reports`. */
  declarable: Record<string, DeclarableKey>;
  /** Each field of the state, with the entry of `reports` that stands for it. */
  fields: Record<string, string>;
  /** How a scenario suits an engine that has narrowed the suite by any key other than `reports`. */
  fit(scenario: Scenario, declaration: Declaration): Fit;
  /** The entries of `reports` that checking one field against a pattern needs, besides the field's own. */
  alsoReads?(field: string, pattern: unknown): string[];
  /** A recorded field without the parts that the engine does not report. */
  narrow?(field: string, value: unknown, reports: readonly string[]): unknown;
  /** What a state lacks of the fields that the engine reports. */
  omissions(state: Fields, reports: readonly string[]): Finding[];
  compare(field: string, expected: unknown, actual: unknown, reading: Reading): Finding[];
  /** The parts of a recording that are scored apart, each with the entry of `reports` that it needs. */
  aspects: Record<string, string>;
  /** Loaded on demand, as a run of the bundled cases reads no YAML. */
  authoring(): Promise<Authoring>;
  /** Loaded on demand too, as only `ruleproof fuzz` needs it. */
  fuzzing(): Promise<Fuzzing>;
}

export interface Scenario {
  setup: unknown;
  actions: readonly unknown[];
}

export interface Finding extends Difference {
  /** The aspects that it counts against. */
  aspects?: string[];
}

export interface DeclarableKey {
  description: string;
  /** Its possible entries, where they are a closed set. */
  values?: readonly string[];
  /** Entries that are accepted and mean nothing. */
  ignored?: ReadonlySet<string>;
  required?: readonly string[];
  /** True where it lists what the engine cannot do, so that a longer list asks for less. */
  negative?: boolean;
}

export interface Fit {
  /** What the scenario needs and the engine has not declared, each as `key:value`. */
  unmet: string[];
  /** Present when the engine must be given the scenario in other terms. */
  translation?: Translation;
}

export interface Translation {
  setup: unknown;
  /** Puts a reply back into the scenario's own terms. */
  restore(result: Result): Result;
}

/** How a suite's cases are written. */
export interface Authoring {
  /** The keys that give a case its setup. */
  setupKeys: z.ZodRawShape;
  action: z.ZodType;
  expect: z.ZodType;
  errorCodes: readonly string[];
  /** Turns the keys of a case, already checked against the schemas above, into the protocol's SETUP. */
  readSetup(written: Fields, at: Place): unknown;
  /** Turns one outcome under `expect` into a pattern over the state. */
  readExpectation(written: Fields, setup: unknown, at: Place): Fields;
  /** The keys that give a case this setup. */
  writeSetup(setup: unknown): Fields;
  /** The keys under `expect` that pin every field given, which may be only some of a state's. */
  writeExpectation(state: Fields, setup: unknown): Fields;
  /** A first `expect` for a state: what a person would most likely check. */
  draftExpectation(state: Fields, setup: unknown): Fields;
  /** `written` with the given fields brought up to date, asking about the same things in the same way. */
  refreshExpectation(written: Fields, fields: Fields, setup: unknown): Fields;
}

/** A place in a case file. */
export interface Place {
  file: string;
  /** Reports a mistake at a path from here; `row` counts lines within a `|` block, from 0. */
  complain(path: Path, problem: string, fix: string, row?: number): void;
  /** Counts game objects that a notation has made, and throws once the file has too many. */
  countObjects(count: number): void;
  /** Whether the text at a path is written over several lines that YAML joins into one. */
  isFolded(path: Path): boolean;
  /** Reads a file that cases refer to, once however many do. */
  shared(file: string, read: (file: string) => unknown): unknown;
}

export function scenarioOf({ setup, moments }: Pick<Case, "setup" | "moments">): Scenario {
  return { setup, actions: moments.slice(1).map(({ action }) => action) };
}
