/** Commands for the user to paste, which work from where this one was started. */

import { basename, delimiter, dirname } from "node:path";
import { commandFor, shellOf } from "../../reports/shell.ts";
import type { AdapterOptions } from "../adapters/adapter.ts";
import { nearPath } from "../files/paths.ts";

/** The words of a command, quoted for the user's shell. */
export function shellJoin(words: readonly string[]): string {
  return commandFor(shellOf(process.platform, process.env), words);
}

/** A command line that works from here. npm puts the bin on PATH only while it runs, so that does not count. */
export function commandLine(commandArguments: readonly string[]): string {
  const script = process.argv[1] ?? "";
  const onPath = !process.env.npm_command && (process.env.PATH ?? "").split(delimiter).includes(dirname(script));
  return shellJoin([...(onPath ? [basename(script)] : ["node", nearPath(script)]), ...commandArguments]);
}

export function engineArguments({ adapter, module, timeout, startupTimeout }: AdapterOptions): string[] {
  return [
    ...(timeout === undefined ? [] : ["--timeout", String(timeout)]),
    ...(startupTimeout === undefined ? [] : ["--startup-timeout", String(startupTimeout)]),
    ...(module === undefined ? [] : ["--module", module]),
    ...(typeof adapter === "string" ? ["--adapter", adapter] : adapter ? ["--", ...adapter] : []),
  ];
}
