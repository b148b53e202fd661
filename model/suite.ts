import type { Result, StartGame } from "../reference/session.ts";
import type { Scenario } from "./case.ts";
import type { Declaration } from "./declaration.ts";
import type { Fields } from "./fields.ts";
import type { Reading } from "./patterns/differences.ts";
import type { Difference } from "./results.ts";

/** What it takes to ask an engine about a game, and to judge its answers. */
export interface Suite {
  name: string;
  /** The reference engine. */
  start: StartGame<Fields>;
  /** The keys by which an engine may narrow what it is asked. Every suite has `reports`. */
  declarable: Record<string, DeclarableKey>;
  /** Each field of the state, with the entry of `reports` that stands for it. */
  fields: Record<string, string>;
  /** The keys of the records within a field, where it has records. */
  shapes: Record<string, Shape>;
  /** What a scenario's content asks of an engine, each as `key:value`, such as `words:pull`. */
  usesOf(scenario: Scenario): string[];
  /** What else it asks. Finding that takes a game on the reference, so only what the declaration bears on is sought. */
  usesInPlay(scenario: Scenario, declaration: Declaration, foreseen?: readonly string[]): PlayedUses;
  /** What `usesInPlay` would learn from its game, in a form of the suite's own, where that is worth keeping. */
  foresee?(scenario: Scenario): string[] | undefined;
  /** The entries of `reports` that checking one field against a pattern needs, besides the field's own. */
  alsoReads?(field: string, pattern: unknown): string[];
  /** A recorded field without the parts that the engine does not report. */
  narrow?(field: string, value: unknown, reports: readonly string[]): unknown;
  /** What a state lacks of the fields that the engine reports. */
  omissions(state: Fields, reports: readonly string[]): Finding[];
  compare(field: string, expected: unknown, actual: unknown, reading: Reading): Finding[];
  /** For a field whose order does not count, a form that all its orders share. */
  normalForm?(field: string, value: unknown): unknown;
  /** The first step that rests on chance, in a scenario that has one. */
  chanceFrom?(scenario: Scenario): number | undefined;
  /** Whether the protocol lets no step follow this state. */
  isFinal?(state: Fields): boolean;
  /** The suite as it judges one scenario, where the setup decides what is compared. */
  forSetup?(setup: unknown): Suite;
  /** What a written action comes to in a state. Undefined for an action that is sent as it is. */
  resolve?(written: unknown, state: Fields | undefined): Resolved | undefined;
  /** Setups that between them show all that hash order can do to a scenario, where there are such. */
  inEachOrder?(scenario: Scenario): unknown[] | undefined;
  /** What a file holds, such as `a card rule`, if it is one of the game's own. */
  recognise?(content: unknown): string | undefined;
  /** The parts of a recording that are scored apart, each with the entry of `reports` that it needs. */
  aspects: Record<string, string>;
}

export interface Resolved {
  action: unknown;
  /** Why the state has nothing for some part of it. */
  problem?: string;
}

/** The keys of a map, or of each map in a list, with `*` for any key. `true` is a value of any form. */
export type Shape = true | { [key: string]: Shape };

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
  /** Present on a key that widens what is asked: all that an engine gets if it leaves the key out. */
  absent?: readonly string[];
}

export interface Fit {
  /** What the scenario needs and the engine has not declared, each as `key:value`. */
  unmet: string[];
  /** Present when the engine must be given the scenario in other terms. */
  translation?: Translation;
}

/** `unmet` has the needs that are no entry of a list, such as `nouns:more`. */
export interface PlayedUses extends Partial<Fit> {
  uses: string[];
}

interface Translation {
  setup: unknown;
  /** Puts a reply back into the scenario's own terms. */
  restore(result: Result): Result;
}
