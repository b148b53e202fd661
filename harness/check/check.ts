/** Tests an adapter on the protocol alone. Its replies are compared with each other, never with the game's rules. */

import { RunError } from "../../model/errors.ts";
import { suiteNamed } from "../../model/suites.ts";
import { type AdapterOptions, commandOf } from "../adapters/adapter.ts";
import type { Hello } from "../adapters/hello.ts";
import { timeoutsOf } from "../adapters/timeouts.ts";
import { loadBundled } from "../cases/bundled.ts";
import {
  checkExit,
  checkFreshStarts,
  checkLinesAtOnce,
  checkLongLine,
  checkOptIns,
  checkReplies,
  checkStepBeforeStart,
  tryOddLines,
} from "./checks.ts";
import { Conversation, type Transcript } from "./conversation.ts";
import { Breakdown, Findings } from "./findings.ts";
import { checkHello, greet, HELLO_LINE } from "./greeting.ts";
import { type Sample, samplesFor } from "./samples.ts";
import { Wire } from "./wire.ts";

/** Shorter than a run's, since a person is waiting to hear why nothing comes. */
const STARTUP_TIMEOUT = 10_000;

/** Rejects with a RunError when the adapter cannot be run at all. */
export async function checkAdapter(options: AdapterOptions): Promise<Findings> {
  const command = commandOf(options);
  if (command === undefined)
    throw new RunError("no adapter is named", 'give --adapter "COMMAND", --module FILE or -- COMMAND ARGS…');
  const findings = new Findings();
  const wires: Wire[] = [];
  const open = (): Wire => {
    const wire = new Wire(command, findings);
    wires.push(wire);
    return wire;
  };
  try {
    await runChecks(open, options, findings);
  } catch (error) {
    if (!(error instanceof Breakdown)) throw error;
    findings.mistake(error.remark);
    findings.stopped = true;
  } finally {
    await Promise.all(wires.map((wire) => wire.child.end()));
  }
  return findings;
}

async function runChecks(open: () => Wire, options: AdapterOptions, findings: Findings): Promise<void> {
  const { timeout, startupTimeout } = timeoutsOf(options, STARTUP_TIMEOUT);
  const { wire, reply } = await greet(open, startupTimeout);
  const hello = checkHello(reply, findings);
  const { name, version } = hello.engine;
  if (findings.mistakes.length === 0)
    findings.passed.push(
      `hello: ${name} ${version} plays ${Object.entries(hello.suites)
        .map(([suite, { versions }]) => (versions ? `${suite} (${versions.join(", ")})` : suite))
        .join(" and ")}`,
    );
  const samples = await samplesOf(hello, findings);
  const fresh = async (): Promise<Conversation> => {
    const another = open();
    await another.ask(HELLO_LINE, startupTimeout);
    return new Conversation(another, findings, timeout);
  };

  const talk = new Conversation(wire, findings, timeout);
  const played = { sample: samples[0], transcript: await talk.play(samples[0]) };
  await findings.check("each reply has the declared fields, with the right types", () =>
    checkReplies(talk, samples, findings),
  );
  const repliesAreSound = findings.mistakes.length === 0;
  const transcripts = new Map<Sample, Transcript>();
  for (const sample of samples) transcripts.set(sample, await talk.play(sample));
  await findings.check("it takes the versions and extras that it declares", () => checkOptIns(transcripts, findings));
  await findings.check("it exits when stdin closes", () => checkExit(wire, findings));
  await findings.check("a start keeps nothing of earlier games", () => checkFreshStarts(fresh, transcripts, findings));
  await findings.check('a step before a start gets "no-game"', () => checkStepBeforeStart(fresh, samples, findings));
  await findings.check("it reads a long line", () => checkLongLine(fresh, played, findings));
  // Replies that are already wrong one by one cannot be told apart in a batch.
  if (repliesAreSound)
    await findings.check("it answers requests that arrive together", () => checkLinesAtOnce(fresh, played, findings));
  await tryOddLines(fresh, findings);
}

async function samplesOf({ suites }: Hello, findings: Findings): Promise<[Sample, ...Sample[]]> {
  const { cases } = await loadBundled();
  const fix = "declare more in hello";
  const all: Sample[] = [];
  for (const [name, declaration] of Object.entries(suites)) {
    const samples = await samplesFor(suiteNamed(name), declaration, cases);
    if (samples.length === 0) findings.advise({ problem: `${name} was not tried: no case fits what it declares`, fix });
    all.push(...samples);
  }
  const [first, ...others] = all;
  if (!first) throw new RunError("no bundled case fits what the adapter declares, so it cannot be asked anything", fix);
  return [first, ...others];
}
