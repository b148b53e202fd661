/** Starts adapters so that none outlives the harness, and nor does any process that it starts. */

import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";

/** A line for the shell, or a program with its arguments. */
export type Command = string | readonly string[];

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** Keeps the last line that it is sent, a list of process groups, and kills them when its input ends. */
const WATCHDOG = 'while read -r line; do last=$line; done; [ -z "$last" ] || kill -s KILL -- $last';

const living = new Set<ChildProcess>();
let watchdog: ChildProcess | undefined;

/** The child leads a process group, since ending a wrapper such as `sh -c` would leave the engine under it running. */
export function startTree(command: Command, platform = process.platform): ChildProcessWithoutNullStreams {
  const [program = "", ...programArguments] = typeof command === "string" ? [command] : command;
  const hasGroups = platform !== "win32";
  const child = spawn(program, programArguments, { shell: typeof command === "string", detached: hasGroups });
  if (living.size === 0) watchHarness("on");
  living.add(child);
  if (hasGroups) tellWatchdog();
  return child;
}

export function endTree(child: ChildProcess, platform = process.platform): void {
  if (!living.delete(child)) return;
  if (living.size === 0) watchHarness("off");
  if (child.pid === undefined) return;
  if (platform === "win32") {
    // Windows finds a tree by its root, whose id may be another program's once it has ended.
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
  tellWatchdog();
}

/** No code of ours runs after SIGKILL, but the pipe to this small shell closes then. */
function tellWatchdog(): void {
  if (!watchdog) {
    watchdog = spawn("/bin/sh", ["-c", WATCHDOG], { detached: true, stdio: ["pipe", "ignore", "ignore"], cwd: "/" });
    // Where there is no shell, the handlers below still cover every other ending.
    watchdog.on("error", () => {}).unref();
    (watchdog.stdin as Socket).on("error", () => {}).unref();
  }
  watchdog.stdin?.write(`${[...living].flatMap(({ pid }) => (pid === undefined ? [] : -pid)).join(" ")}\n`);
}

function watchHarness(how: "on" | "off"): void {
  process[how]("exit", endAll);
  for (const signal of SIGNALS) process[how](signal, onSignal);
}

function endAll(): void {
  for (const child of living) endTree(child);
}

/** Listening for a signal takes away its default effect, so it is raised again, unless the program handles it itself. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  endAll();
  process.kill(process.pid, signal);
}
