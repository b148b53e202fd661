import { readFileSync } from "node:fs";
import { type BabaAction, type BabaSetup, startBaba } from "../reference/baba/index.ts";

export interface Workload {
  setup: BabaSetup;
  actions: BabaAction[];
}

export function load(name: string): Workload {
  const file = new URL(`bench/workloads/${name}.json`, import.meta.resolve("ruleproof/package.json"));
  return JSON.parse(readFileSync(file, "utf8"));
}

export function microseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

export function timeToPlay({ setup, actions }: Workload): number {
  const game = startBaba(setup);
  const time = microseconds(() => {
    for (const action of actions) game.play(action);
  });
  const { status } = game.state();
  if (status !== "playing") throw new Error(`the level is ${status}, so some turns were not played`);
  return time;
}
