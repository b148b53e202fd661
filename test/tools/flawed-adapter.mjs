// The reference engines behind an adapter with one habit, named by the first argument. The second is hello's `suites`.

import { readdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Session, startBaba, startCards } from "../../dist/test/reference.js";

const [habit, suites = '{"baba":{}}'] = process.argv.slice(2);
const has = (name) => habit.split("+").includes(name);
const session = new Session();
let started = false;

const EDITS = {
  "hello-key": (text) => text.replace('"suites"', '"suite"'),
  "result-key": (text) => text.replace('{"state"', '{"State"'),
  "state-key": (text) => text.replace('"objects"', '"objets"'),
  "object-key": (text) => text.replaceAll('"dir"', '"direction"'),
  "camel-case": (text) => text.replace('"pending_action"', '"pendingAction"'),
  "string-x": (text) => text.replace(/"x":(\d+)/g, '"x":"$1"'),
  "null-list": (text) => text.replace(/"rules":\[.*?\]/, '"rules":null'),
  status: (text) => text.replace('"playing"', '"running"'),
  capitals: (text) => text.replaceAll('"right"', '"RIGHT"'),
  "single-quotes": (text) => text.replaceAll('"', "'"),
  unwrapped: (text) => text.replace(/^\{"state":(.*)\}$/, "$1"),
  pretty: (text) => JSON.stringify(JSON.parse(text), null, 2),
  logs: (text) => `thinking\n${text}`,
  "json-logs": (text) => `{"level":"info"}\n${text}`,
  "glued-logs": (text) => `thinking... ${text}`,
  twice: (text) => `${text}\n${text}`,
  "question-marks": (text) => text.replace(/\P{ASCII}/gu, "?"),
  crlf: (text) => `${text}\r`,
  extras: (text) => text.replace('{"state":{', '{"error":null,"state":{"turn":1,'),
};

function answer({ op, suite, setup, action }) {
  if (op === "hello") return { protocol: 1, name: "flawed", version: "1", suites: JSON.parse(suites) };
  if (op === "step") {
    if (!started && has("early-step")) throw new Error("there is no game");
    if (has("plain-only") && action === "tick") return session.step("no such key");
    return session.step(has("wrong-rules") && started ? "wait" : action);
  }
  if (op !== "start") throw new Error("unknown op");
  if (has("declines")) return { error: { code: "unsupported", message: "not yet" } };
  if (has("plain-only") && setup.version) return { error: { code: "malformed-setup", message: "unknown key" } };
  if (started && has("keeps-game")) return session.step("wait");
  started = true;
  const result = session.start(suite === "baba" ? startBaba : startCards, setup);
  if (has("shuffles")) result.state.objects.sort(() => Math.random() - 0.5);
  return result;
}

writeFileSync(`${process.pid}.pid`, "");
// Two slow starts are what it takes to be told from an adapter that does not flush.
if (has("slow-start") && readdirSync(".").filter((name) => name.endsWith(".pid")).length <= 2) await sleep(2000);
if (has("stays") || has("silent")) setInterval(() => {}, 1000);

let isNewRead = true;
process.stdin.on("data", () => (isNewRead = true));

const held = [];
for await (const line of createInterface({ input: process.stdin.setEncoding(has("latin1") ? "latin1" : "utf8") })) {
  if (has("silent") || (has("drops-lines") && !isNewRead)) continue;
  isNewRead = false;
  let text = JSON.stringify(answer(JSON.parse(has("short-buffer") ? line.slice(0, 65_536) : line)));
  for (const [name, edit] of Object.entries(EDITS)) if (has(name)) text = edit(text);
  if (has("no-flush") || (has("late-no-flush") && started)) held.push(`${text}\n`);
  else (has("stderr") ? process.stderr : process.stdout).write(has("no-newline") ? text : `${text}\n`);
  if (has("one-shot")) process.exit(0);
}
process.stdout.write(held.join(""));
