/** Prints the microseconds that the first turns of a workload take in a new process, compiling included. */
import { load, timeToPlay } from "./baba-workloads.ts";

const [name = "", turns = ""] = process.argv.slice(2);
const workload = load(name);
let time = 0;
for (let played = 0; played < Number(turns); played += workload.actions.length) time += timeToPlay(workload);
console.log(time);
