import type { Scenario } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import type { Fields } from "../../model/fields.ts";
import type { Suite } from "../../model/suite.ts";
import type { Result } from "../../reference/session.ts";
import type { Dice } from "./dice.ts";
import type { ReferenceGame } from "./reference-game.ts";

/** A scenario with what the reference makes of it. */
export interface PlayedScenario extends Scenario {
  /** For the start, then for each action. */
  results: Result[];
  /** The trace as it stood after each result, so that it can be cut short without being played again. */
  traces: { features: string[]; quirks: string[] }[];
}

/** Makes one candidate. Most are never asked for, as each one that is kept leads to a fresh list. */
export type Edit = () => Scenario;

export interface FuzzedSuite {
  suite: Suite;
  fuzzing: Fuzzing;
}

/** A level or a rule of the user's. */
export interface OwnFile {
  /** The main one, where it takes several. */
  file: string;
  /** One for each version that it plays in. */
  setups: unknown[];
  warnings: string[];
}

export interface Adapted {
  setup: unknown;
  /** What was changed. */
  warnings: string[];
}

/** All that the fuzzer knows of a game. */
export interface Fuzzing {
  /** A random game that keeps to the declaration as far as can be told ahead. Moves are chosen as it is played. */
  generate(dice: Dice, declaration: Declaration, start: (setup: unknown) => ReferenceGame): ReferenceGame;
  /** Whether the last result is one to ask about. It adds to what the trace marks as unsettled. */
  isKnown(game: ReferenceGame): boolean;
  /** Whether a scenario does more than fail at the start or idle along. */
  isLively(played: PlayedScenario): boolean;

  /** The names of the game's own files. */
  ownFiles: RegExp;
  /** Undefined for a file of such a name that holds something else. */
  readOwn(file: string): OwnFile | undefined;
  /** A user's setup as near as the fuzzer can play it on an engine that declares this. */
  adapted(setup: unknown, declaration: Declaration): Adapted;
  /** Plays on for long, and with a purpose, in a game that the user has set up. */
  explore(dice: Dice, declaration: Declaration, game: ReferenceGame): void;
  /** What tells one stage of a game from another. A stage that is new is worth coming back to. */
  stageOf?(result: Result): string;

  /** Kinds of simplification, the boldest first. */
  shrinks: readonly ((played: PlayedScenario) => Edit[])[];
  /** Numbers, the weightiest first. Every simplification lowers the first one that it changes. */
  weight(scenario: Scenario): number[];
  /** Such as `7 objects`. */
  size(setup: unknown): string;

  /** What a scenario uses, in tiers from the telling to the commonplace. */
  traits(played: PlayedScenario): string[][];
  /** The scenario with one of its traits exchanged for others. */
  variants?(played: PlayedScenario, trait: string): Edit[];
  /** The kind of a difference, from its path, free of the names and places that a scenario happens to have. */
  symptomOf(path: string): string;
  /** The symptoms after which two games have parted for good, the most basic first. */
  decisive: readonly string[];
  /** The keys under `expect` that tell one field's right value from a wrong one, and ask no more than that. */
  expectation(field: string, expected: unknown, actual: unknown, setup: unknown): Fields;
}
