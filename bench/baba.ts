/**
 * How long a turn takes, in units of one JSON.stringify of that board's state. Any adapter has to pay that much to
 * answer. Times are of the processor and not of the clock, so a busy machine disturbs them less.
 */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { startBaba } from "../reference/baba/index.ts";
import { load, microseconds, timeToPlay, type Workload } from "./baba-workloads.ts";
import { GROWTH_TARGET, median, report } from "./measure.ts";

/** The workloads, with what a warm turn may cost. In `baba-text`, five turns in six push a word past half a rule. */
const WORKLOADS = [
  { name: "baba-small", target: 0.25 },
  { name: "baba-large", target: 0.15 },
  { name: "baba-text", target: undefined },
];
const SOLVER_TARGET = 2;
const FIRST_TURNS = 10_000;
const COLD_ROUNDS = 5;
const WARM_UP_ROUNDS = 15;
const ROUNDS = 15;

/** The median of some rounds, after others that only warm up. */
function typical(round: () => number): number {
  return median(Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, round).slice(WARM_UP_ROUNDS));
}

/** Gives a function that times JSON.stringify of each state of a workload. */
function stringifierOf({ setup, actions }: Workload): () => number {
  const game = startBaba(setup);
  const states = actions.map((action) => {
    game.play(action);
    return game.state();
  });
  return () =>
    microseconds(() => {
      for (const state of states) JSON.stringify(state);
    });
}

function costInStringifies(workload: Workload, time: (workload: Workload) => number): number {
  const timeToStringify = stringifierOf(workload);
  return typical(() => time(workload) / timeToStringify());
}

/** What a solver does for each position that it reaches. */
function timeToSearch({ setup, actions }: Workload): number {
  let game = startBaba(setup);
  const seen = new Set<string>();
  return microseconds(() => {
    for (const action of actions) {
      game = game.clone();
      game.play(action);
      seen.add(game.key());
    }
  });
}

function coldCostInStringifies(name: string): number {
  const workload = load(name);
  const script = fileURLToPath(new URL("baba-cold.js", import.meta.url));
  const timeToStart = (): number => Number(execFileSync(process.execPath, [script, name, String(FIRST_TURNS)]));
  const timeToStringify = (typical(stringifierOf(workload)) * FIRST_TURNS) / workload.actions.length;
  return median(Array.from({ length: COLD_ROUNDS }, timeToStart)) / timeToStringify;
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
for (const { name, target } of WORKLOADS) {
  const workload = load(name);
  const size = `${workload.setup.objects.length} objects, ${workload.actions.length} turns`;
  report(`play() on ${name}: ${size}`, costInStringifies(workload, timeToPlay), target);
}
report("clone(), play() and key() on baba-large", costInStringifies(load("baba-large"), timeToSearch), SOLVER_TARGET);
console.log(`baba, the first ${FIRST_TURNS} turns of a process, in the same units (median of ${COLD_ROUNDS})`);
for (const { name } of WORKLOADS) report(`play() on ${name}`, coldCostInStringifies(name));

const small = endless(load("baba-small"));
const growth = (larger: Workload): number => typical(() => timeToPlay(larger) / timeToPlay(small));
console.log("baba, with ten times the input");
report("time for ten times the board and its objects", growth(widened(small, 10)), GROWTH_TARGET);
report("time for ten times the turns", growth(repeated(small, 10)), GROWTH_TARGET);
