import { KINDS } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { suggest } from "../../model/hints.ts";
import type { CaseResult, Selection } from "../../model/results.ts";
import { SUITES } from "../../model/suites.ts";
import { type AdapterOptions, ENGINE_KEYS } from "../adapters/adapter.ts";

export interface BaselineOptions {
  /** A baseline file. The run then fails when it departs from it, whichever way. */
  baseline?: string;
  /** Writes the run's outcome to the baseline. */
  updateBaseline?: boolean;
}

export interface RunOptions extends AdapterOptions, BaselineOptions, Partial<Selection> {
  /** How many adapter processes share the run. */
  jobs?: number;
  /** Holds the engine to advisory cases too. */
  advisory?: boolean;
  /** Called after each case, with the share of the run that is done, from 0 to 1. */
  onResult?(result: CaseResult, done: number): void;
}

type Rule = [wanted: string, fits: (value: unknown) => boolean];

const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";
const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1;
const isList = (value: unknown, fits = isText): value is unknown[] => Array.isArray(value) && value.every(fits);
const isEntry = (value: unknown): boolean => isText(value) || typeof value === "number";
const isEngine = (value: unknown): boolean =>
  isMap(value) && typeof value.start === "function" && typeof value.step === "function";
const oneOf = (words: readonly string[]): Rule => [words.join(" or "), (value) => words.includes(value as string)];

const PATH: Rule = ["a path", isText];
const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const TIME: Rule = ["a number of milliseconds", (value) => typeof value === "number" && value >= 0];

/** Checked by hand, as loading a schema library would add a third to the time of a short run. */
const RULES: Record<keyof RunOptions, Rule> = {
  adapter: ["a command, or a list of a program and its arguments", (value) => isText([value].flat()[0])],
  module: PATH,
  engine: ["an object with start and step", isEngine],
  timeout: TIME,
  startupTimeout: TIME,
  paths: ["a list of one path or more", (value) => isList(value) && value.length > 0],
  filters: ["a list of globs", isList],
  recorded: FLAG,
  suite: oneOf([...SUITES.keys()]),
  kind: oneOf(KINDS),
  shard: [
    "{index, count}, with index from 1 to count",
    (value) =>
      isMap(value) && isCount(value.index) && isCount(value.count) && Number(value.index) <= Number(value.count),
  ],
  narrow: [
    "a map of lists that are not empty",
    (value) => isMap(value) && Object.values(value).every((list) => isList(list, isEntry) && list.length > 0),
  ],
  jobs: ["a whole number from 1", isCount],
  advisory: FLAG,
  baseline: PATH,
  updateBaseline: FLAG,
  onResult: ["a function", (value) => typeof value === "function"],
};

/** An option that is misspelt or of the wrong type would otherwise let another engine or other cases pass for these. */
export function checkOptions(options: unknown): void {
  if (!isMap(options)) throw new RunError("the options are not an object", "give {engine}, {module} or {adapter}");
  if ("start" in options) throw new RunError("an engine is given in place of the options", "give it as {engine}");
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, key)) throw new RunError(`unknown option "${key}"`, suggest(key, Object.keys(RULES)));
    const [wanted, fits] = RULES[key as keyof RunOptions];
    // An engine that is left empty has a message of its own, where the adapter is opened.
    const isLeftOut = value === undefined || (ENGINE_KEYS.some((name) => name === key) && ![value].flat()[0]);
    if (!isLeftOut && !fits(value)) throw new RunError(`the option "${key}" must be ${wanted}`, "check its value");
  }
}
