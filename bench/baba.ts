/**
 * How long a turn takes, in units of one JSON.stringify of that board's state. Any adapter has to pay that much to
 * answer. Times are of the processor and not of the clock, so a busy machine disturbs them less.
 */
import { readFileSync } from "node:fs";
import { type BabaAction, type BabaSetup, startBaba } from "../reference/baba/index.ts";
import { GROWTH_TARGET, median, report } from "./measure.ts";

interface Workload {
  setup: BabaSetup;
  actions: BabaAction[];
}

const WORKLOADS = ["baba-small", "baba-large"];
const TARGET = 1;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;

function load(name: string): Workload {
  const file = new URL(`bench/workloads/${name}.json`, import.meta.resolve("ruleproof/package.json"));
  return JSON.parse(readFileSync(file, "utf8"));
}

function microseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function timeToPlay({ setup, actions }: Workload): number {
  const game = startBaba(setup);
  const time = microseconds(() => {
    for (const action of actions) game.play(action);
  });
  const { status } = game.state();
  if (status !== "playing") throw new Error(`the level is ${status}, so some turns were not played`);
  return time;
}

/** The median of some rounds, after others that only warm up. */
function typical(round: () => number): number {
  return median(Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, round).slice(WARM_UP_ROUNDS));
}

function costInStringifies(workload: Workload): number {
  const game = startBaba(workload.setup);
  const states = workload.actions.map((action) => {
    game.play(action);
    return game.state();
  });
  const stringifyAll = (): void => {
    for (const state of states) JSON.stringify(state);
  };
  return typical(() => timeToPlay(workload) / microseconds(stringifyAll));
}

/** Copies of a level side by side. The copies have rocks in place of text, so that the rules stay the same. */
function widened({ setup, actions }: Workload, copies: number): Workload {
  const objects = Array.from({ length: copies }, (_, copy) =>
    setup.objects.map((object) => ({
      ...object,
      name: copy > 0 && object.name.startsWith("text_") ? "rock" : object.name,
      x: object.x + copy * setup.width,
    })),
  ).flat();
  return { setup: { ...setup, width: copies * setup.width, objects }, actions };
}

/** Without its flag, a level goes on however it is played. */
function endless({ setup, actions }: Workload): Workload {
  return { setup: { ...setup, objects: setup.objects.filter(({ name }) => name !== "flag") }, actions };
}

function repeated({ setup, actions }: Workload, times: number): Workload {
  return { setup, actions: Array.from({ length: times }, () => actions).flat() };
}

console.log(`baba, against JSON.stringify of the state (median of ${ROUNDS})`);
for (const name of WORKLOADS) {
  const workload = load(name);
  const size = `${workload.setup.objects.length} objects, ${workload.actions.length} turns`;
  report(`play() on ${name}: ${size}`, costInStringifies(workload), TARGET);
}

const small = endless(load("baba-small"));
const growth = (larger: Workload): number => typical(() => timeToPlay(larger) / timeToPlay(small));
console.log("baba, with ten times the input");
report("time for ten times the board and its objects", growth(widened(small, 10)), GROWTH_TARGET);
report("time for ten times the turns", growth(repeated(small, 10)), GROWTH_TARGET);
