/** The reference as a process, with one fault when a WIN meets an undo. It leaves its process id in the folder `pids`. */

import { mkdirSync, writeFileSync } from "node:fs";
import { referenceEngine, serve } from "../../dist/test/reference.js";

const fault = process.argv[2];
const reference = referenceEngine();
let hasWin = false;

const FAULTS = {
  crash: () => process.exit(3),
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  differ: ({ state }) => ({ state: { ...state, bonus: true } }),
};

mkdirSync("pids", { recursive: true });
writeFileSync(`pids/${process.pid}`, "");
await serve({
  ...reference,
  suites: { baba: { words: ["is", "you", "win", "push"] } },
  start(suite, setup) {
    hasWin = setup.objects.some(({ name }) => name === "text_win");
    return fault === "decline" ? { error: { code: "unsupported", message: "no" } } : reference.start(suite, setup);
  },
  step(action) {
    const result = reference.step(action);
    return hasWin && action === "undo" && fault in FAULTS ? FAULTS[fault](result) : result;
  },
});
