import type { z } from "zod";
import type { Scenario } from "../../model/case.ts";
import type { Fields } from "../../model/fields.ts";
import type { Domain } from "../cases/vacuous.ts";
import type { Path } from "../files/yaml.ts";

/** How a suite's cases are written. */
export interface Authoring {
  /** The keys that give a case its setup. */
  setupKeys: z.ZodRawShape;
  /** Those of them that a case must have. */
  neededKeys: readonly string[];
  action: z.ZodType;
  expect: z.ZodType;
  errorCodes: readonly string[];
  /** Turns the keys of a case, already checked against the schemas above, into the protocol's SETUP. */
  readSetup(written: Fields, at: Place): unknown;
  /** Turns one outcome under `expect` into a pattern over the state. */
  readExpectation(written: Fields, setup: unknown, at: Place): Fields;
  /** What a state can hold in a scenario, by which an expectation that cannot fail is found. */
  domainOf(scenario: Scenario): Domain;
  /** How the audit tells, from the reference's events, that a clause acts in a case. */
  acting: Acting;
  /** The keys that give a case this setup. */
  writeSetup(setup: unknown): Fields;
  /** The keys under `expect` that pin every field given, which may be only some of a state's. */
  writeExpectation(state: Fields, setup: unknown): Fields;
  /** A first `expect` for a state: what a person would most likely check. */
  draftExpectation(state: Fields, setup: unknown): Fields;
  /** `written` with the given fields brought up to date, asking about the same things in the same way. */
  refreshExpectation(written: Fields, fields: Fields, setup: unknown): Fields;
}

export interface Acting {
  /** The clause that an event shows at work, if it shows one. */
  clauseOf(event: unknown): string | undefined;
  /** The clauses that no event can show, each with the reason. */
  silent: Readonly<Partial<Record<string, string>>>;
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
