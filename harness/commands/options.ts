/** Options that several commands share. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { KINDS } from "../../model/case.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { suggest } from "../../model/hints.ts";
import type { Selection, Shard } from "../../model/results.ts";
import { SUITES } from "../../model/suites.ts";
import type { AdapterOptions } from "../adapters/adapter.ts";
import { DEFAULT_STARTUP_TIMEOUT, DEFAULT_TIMEOUT, millisecondsIn } from "../adapters/timeouts.ts";
import { selectionOf } from "../cases/select.ts";

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`Fix: ${suggest(text, choices)}`);
    return choice;
  };
}

/** For an option that may be repeated. */
export function gather(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option that takes a list, with commas or spaces between, and may be repeated. */
export function listOf<Entry>(read: (entry: string) => Entry): (text: string, earlier?: Entry[]) => Entry[] {
  return (text, earlier = []) => {
    const entries = text.toLowerCase().match(/[^\s,]+/g);
    if (!entries) throw new InvalidArgumentError("It names nothing.");
    return [...earlier, ...entries.map((entry) => read(entry))];
  };
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 1/4.");
  return { index, count };
}

export function suiteOption(description: string): Option {
  const names = [...SUITES.keys()];
  return new Option("--suite <suite>", `${description}: ${names.join(" or ")}`).argParser(oneOf(names));
}

export function filterOption(): Option {
  return new Option("--filter <glob>", "only cases whose id or clause matches; may be repeated").argParser(gather);
}

export function addSelectionOptions(command: Command): Command {
  return command
    .argument("[paths...]", "case and recording files, folders or globs (default: the bundled cases)")
    .addOption(suiteOption("only one suite"))
    .addOption(filterOption())
    .option("--kind <kind>", `only one kind: ${KINDS.join(", ")}`, oneOf(KINDS))
    .option("--recorded", "the bundled recordings too");
}

export function selectionFrom(command: Command): Selection {
  const { suite, filter, kind, recorded, shard } = command.opts();
  return selectionOf({ paths: command.args, suite, filters: filter, kind, recorded, shard });
}

function milliseconds(text: string): number {
  const time = millisecondsIn(text);
  if (time !== undefined) return time;
  throw new InvalidArgumentError(
    "Give a time such as 30s, 2m or 500 (milliseconds), up to 24 days, or 0 for no limit.",
  );
}

export function addEngineOptions(command: Command): Command {
  return command
    .option("--adapter <command>", "the engine's adapter, as a shell command; or end with -- COMMAND ARGS…")
    .option("--module <file>", "a JavaScript module that exports the engine")
    .option(
      "--timeout <time>",
      `time for one reply: 30s, 500 (ms), or 0 for no limit (default: ${DEFAULT_TIMEOUT / 1000}s)`,
      milliseconds,
    )
    .option(
      "--startup-timeout <time>",
      `time for the reply to hello (default: ${DEFAULT_STARTUP_TIMEOUT / 1000}s)`,
      milliseconds,
    );
}

/** With no engine named, it is the reference. */
export function engineFrom(command: Command): AdapterOptions {
  const { adapter, module, afterDashes, timeout, startupTimeout } = command.optsWithGlobals();
  if ([adapter, module, afterDashes].filter((given) => given !== undefined).length > 1) {
    throw new RunError("more than one engine is named", "give one of --adapter, --module and -- COMMAND");
  }
  if (afterDashes && !afterDashes[0]?.trim())
    throw new RunError("no command follows --", "name the adapter there, or leave -- out");
  const line = adapter ?? afterDashes;
  return { ...(line && { adapter: line }), ...(module && { module }), timeout, startupTimeout };
}

export function namesEngine({ adapter, module }: AdapterOptions): boolean {
  return adapter !== undefined || module !== undefined;
}

const DECLARABLE = new Map([...SUITES.values()].flatMap(({ declarable }) => Object.entries(declarable)));

/** A flag for each key of `hello`, or for those that are given. */
export function addNarrowingOptions(command: Command, keys: readonly string[] = [...DECLARABLE.keys()]): Command {
  for (const [key, { description }] of [...DECLARABLE].filter(([name]) => keys.includes(name))) {
    command.addOption(
      new Option(`--${key} <list>`, description)
        .argParser(listOf(String))
        .helpGroup("Narrowing, as in hello (lists take commas):"),
    );
  }
  return command;
}

export function narrowingFrom(command: Command): Declaration {
  return Object.fromEntries(Object.entries(command.opts()).filter(([key]) => DECLARABLE.has(key)));
}
