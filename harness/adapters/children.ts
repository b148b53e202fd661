/** Starts adapters so that none outlives the harness. */

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

/** A line for the shell, or a program with its arguments. */
export type Command = string | readonly string[];

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const HAS_PROCESS_GROUPS = process.platform !== "win32";
const living = new Set<ChildProcessWithoutNullStreams>();

/** The child leads a process group, since ending a wrapper such as `sh -c` would leave the engine under it running. */
export function startChild(command: Command): ChildProcessWithoutNullStreams {
  const [program = "", ...programArguments] = typeof command === "string" ? [command] : command;
  const child = spawn(program, programArguments, { shell: typeof command === "string", detached: HAS_PROCESS_GROUPS });
  if (living.size === 0) watchHarness("on");
  living.add(child);
  return child;
}

export function endChild(child: ChildProcessWithoutNullStreams): void {
  if (!living.delete(child)) return;
  if (living.size === 0) watchHarness("off");
  try {
    if (child.pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

function watchHarness(how: "on" | "off"): void {
  process[how]("exit", endAll);
  for (const signal of SIGNALS) process[how](signal, onSignal);
}

function endAll(): void {
  for (const child of living) endChild(child);
}

/** Listening for a signal takes away its default effect, so it is raised again, unless the program handles it itself. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  endAll();
  process.kill(process.pid, signal);
}
