/** Gets a first reply out of an adapter, and tells a slow start from a reply that is never flushed. */

import { RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { show } from "../../model/patterns/differences.ts";
import { type Hello, readHello } from "../adapters/hello.ts";
import { HELLO } from "../adapters/protocol.ts";
import { Breakdown, type Findings, type Remark } from "./findings.ts";
import { misnamed } from "./names.ts";
import { NO_FLUSH, type Wire } from "./wire.ts";

export const HELLO_LINE: string = JSON.stringify(HELLO);

/** Most adapters have answered by now. */
const FIRST_WAIT_MS = 1500;
const HELLO_KEYS = ["protocol", "name", "version", "suites"];

export async function greet(open: () => Wire, patience: number): Promise<{ wire: Wire; reply: unknown }> {
  const began = Date.now();
  const wire = open();
  await wire.send(HELLO_LINE);
  const prompt = await wire.reply(Math.min(FIRST_WAIT_MS, patience));
  if (prompt) return { wire, reply: prompt.value };

  // Closing stdin brings out a reply that is held in a buffer.
  const endedByItself = wire.child.ending !== undefined;
  wire.child.closeInput();
  const rest = Math.max(FIRST_WAIT_MS, patience - FIRST_WAIT_MS);
  if (!(await wire.reply(rest)) && !(wire.child.ending && !endedByItself && !wire.child.hasWritten))
    throw unanswered(wire, patience);
  await wire.child.end();

  // Or it was only slow. Then a second process, with stdin left open, answers in about the same time.
  const second = open();
  await second.send(HELLO_LINE);
  const late = await second.reply(2 * (Date.now() - began));
  if (late) return { wire: second, reply: late.value };
  if (second.child.ending) throw unanswered(second, patience);
  second.child.closeInput();
  if (await second.reply(rest)) throw new Breakdown(NO_FLUSH);
  throw new Breakdown(second.misdirection() ?? ignoresHello(second));
}

/** A process that wrote nothing may never have become an adapter, so that is not counted as its mistake. */
function unanswered(wire: Wire, patience: number): Error {
  const misdirection = wire.misdirection();
  if (misdirection) return new Breakdown(misdirection);
  if (wire.child.hasWritten) return new Breakdown(wire.child.ending ? wire.death(HELLO_LINE) : ignoresHello(wire));
  return wire.child.ending
    ? new RunError(
        `the adapter ${wire.child.ending}, and did not answer hello`,
        "check that the command runs",
        wire.stderr,
      )
    : new RunError(
        `the adapter wrote nothing in ${patience} ms, even once its stdin was closed`,
        "answer each line of stdin with a line on stdout, and flush it; for a slow start, raise --startup-timeout",
        wire.stderr,
      );
}

function ignoresHello({ stderr }: Wire): Remark {
  return {
    problem: "it does not answer hello",
    fix: `answer ${HELLO_LINE} with one line of JSON on stdout, and flush it`,
    evidence: stderr,
  };
}

/** Gives what the adapter declares. A misnamed key is read as the one that was meant, so that the check can go on. */
export function checkHello(reply: unknown, findings: Findings): Hello {
  const renamings = isMap(reply) ? misnamed(reply, HELLO_KEYS, "hello") : [];
  for (const { remark } of renamings) findings.mistake(remark);
  const mended = isMap(reply)
    ? { ...reply, ...Object.fromEntries(renamings.map(({ meant, written }) => [meant, reply[written]])) }
    : reply;
  if (isMap(mended) && Array.isArray(mended.suites)) {
    const fix = 'write it as an object, such as {"baba":{}}';
    throw new Breakdown({ problem: 'hello has "suites" as a list', fix, evidence: [show(reply)] });
  }
  try {
    return readHello(mended);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    throw new Breakdown({ problem: error.problem, fix: error.fix ?? "", evidence: error.details });
  }
}
