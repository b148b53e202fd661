/** The checks that follow hello. Each answers whether it could be made, and leaves what it finds in `findings`. */

import { isMap } from "../../model/fields.ts";
import { show } from "../../model/patterns/differences.ts";
import { type Conversation, checkTranscript, partings, type Transcript } from "./conversation.ts";
import { Breakdown, type Findings, type Remark } from "./findings.ts";
import type { Sample } from "./samples.ts";
import { USE_UTF8, type Wire } from "./wire.ts";

/** Starts another process of the adapter, and greets it. */
type Fresh = () => Promise<Conversation>;

/** A sample, with what a new process answers to it when asked in the usual way. */
interface Played {
  sample: Sample;
  transcript: Transcript;
}

const EXIT_MS = 3000;
/** An adapter that starts slowly is restarted for fewer samples. */
const RESTARTS_MS = 1500;
/** Past the usual sizes of a fixed buffer, and within what a large level or rule takes. */
const LONG_LINE_KB = 256;
const ODD_LINE_MS = 1000;
const TURNED_DOWN = /^(malformed-|unsupported$)/;

export async function checkReplies(
  talk: Conversation,
  samples: readonly Sample[],
  findings: Findings,
): Promise<boolean> {
  const answered = new Set<string>();
  const declined = new Map<string, string>();
  for (const sample of samples) {
    const transcript = await talk.play(sample);
    checkTranscript(transcript, sample, findings);
    if (transcript[0]?.state) answered.add(sample.suite.name);
    else if (transcript[0]) declined.set(sample.suite.name, show(transcript[0]));
  }
  const unseen = [...declined].filter(([suite]) => !answered.has(suite));
  for (const [suite, reply] of unseen) {
    const problem = `every start of ${suite} got an error, so no state was checked`;
    findings.advise({ problem, fix: "check again once the engine loads a setup", evidence: [reply] });
  }
  return unseen.length === 0;
}

/** An engine that refuses plain samples too has yet to be written, which is no mistake in its hello. */
export async function checkOptIns(transcripts: ReadonlyMap<Sample, Transcript>, findings: Findings): Promise<boolean> {
  const played = [...transcripts];
  if (!played.some(([, [start]]) => start?.state)) return false;
  const refusalIn = ([{ models }, transcript]: (typeof played)[number]): unknown =>
    transcript.find((result, step) => TURNED_DOWN.test(result?.error?.code ?? "") && !models[step]?.error);
  const optIns = new Set(played.flatMap(([sample]) => sample.optIns));
  for (const optIn of optIns) {
    const needing = played.filter(([sample]) => sample.optIns.includes(optIn));
    if (!needing.every(refusalIn)) continue;
    findings.mistake({
      problem: `it declares ${optIn}, and refuses the scenarios that need it`,
      fix: "take what docs/protocol.md says comes with it, or leave it out of hello",
      evidence: needing.map((one) => `in ${one[0].id}: ${show(refusalIn(one))}`),
    });
  }
  return optIns.size > 0;
}

export async function checkExit(wire: Wire, findings: Findings): Promise<boolean> {
  if (!(await wire.leave(EXIT_MS))) {
    const fix = "leave the read loop at the end of input, and stop any thread or timer";
    findings.mistake({ problem: "it does not exit when stdin closes", fix });
  } else if (wire.child.exitCode !== 0) {
    const fix = "treat the end of input as the normal way to finish";
    findings.advise({ problem: `it ${wire.child.ending} when stdin closed`, fix, evidence: wire.stderr });
  }
  await wire.child.end();
  return true;
}

/** `used` is what a process answered after it had played every sample. A new one must answer the same. */
export async function checkFreshStarts(
  fresh: Fresh,
  used: ReadonlyMap<Sample, Transcript>,
  findings: Findings,
): Promise<boolean> {
  const deadline = Date.now() + RESTARTS_MS;
  const tried = new Set<string>();
  for (const [sample, transcript] of used) {
    if (tried.has(sample.suite.name) && Date.now() > deadline) continue;
    tried.add(sample.suite.name);
    const first = await playAfresh(fresh, sample);
    const evidence = partings(first, transcript, sample);
    if (evidence.length === 0) continue;
    const varies = partings(first, await playAfresh(fresh, sample), sample);
    if (varies.length > 0) {
      const problem = "two new processes play one game differently, so what a start keeps was not checked";
      findings.advise({ problem, fix: "take chance and the clock out of the engine", evidence: varies });
      return false;
    }
    findings.mistake({
      problem: "it keeps state across start",
      fix: "build a new game on every start: reset the board, the rules, the history and any counter",
      evidence: [`${sample.id} was played in a new process, and then in one that had played other games:`, ...evidence],
    });
    break;
  }
  return [...used.values()].some(([start]) => start?.state);
}

export async function checkStepBeforeStart(
  fresh: Fresh,
  samples: readonly Sample[],
  findings: Findings,
): Promise<boolean> {
  const [action] = samples.flatMap(({ actions }) => actions);
  if (action === undefined) return false;
  const remark = {
    problem: 'a step before a start does not get the error "no-game"',
    fix: 'until a start succeeds, reply {"error":{"code":"no-game","message":"…"}}',
  };
  await blaming(remark, findings, fresh, async (talk) => {
    const result = await talk.ask({ op: "step", action });
    return result?.error?.code === "no-game" || !result ? [] : [show(result)];
  });
  return true;
}

export async function checkLongLine(
  fresh: Fresh,
  { sample, transcript: [plain] }: Played,
  findings: Findings,
): Promise<boolean> {
  const remark = {
    problem: `it fails on a long line (${LONG_LINE_KB} KB)`,
    fix: "read up to the newline however far it is: no fixed buffer, and no taking one read for one line",
  };
  await blaming(remark, findings, fresh, async (talk) => {
    const padded = await talk.start(sample, LONG_LINE_KB * 1024);
    const isSame = padded?.error?.code === plain?.error?.code && !padded?.state === !plain?.state;
    return isSame ? [] : [show(padded)];
  });
  return true;
}

/** A run sends a recording's requests ahead of their replies. */
export async function checkLinesAtOnce(
  fresh: Fresh,
  { sample, transcript: oneByOne }: Played,
  findings: Findings,
): Promise<boolean> {
  if (oneByOne.length < 2) return false;
  const remark = {
    problem: "it mishandles several requests that arrive together",
    fix: "keep one reader for all of stdin, split what it reads at each newline, and answer in order",
  };
  await blaming(remark, findings, fresh, async (talk) => {
    const atOnce = await talk.playAtOnce(sample, oneByOne.length);
    if (atOnce.length !== oneByOne.length)
      return [`${oneByOne.length} requests were sent, and ${atOnce.length} replies came`, ...talk.wire.stderr];
    const evidence = partings(oneByOne, atOnce, sample);
    await talk.wire.child.end();
    // An engine that plays by chance differs from itself too.
    return evidence.length > 0 && partings(oneByOne, await playAfresh(fresh, sample), sample).length === 0
      ? evidence
      : [];
  });
  return true;
}

/** A run sends none of these lines, so they earn only advice. */
export async function tryOddLines(fresh: Fresh, findings: Findings): Promise<void> {
  const badRequest = 'reply {"error":{"code":"bad-request","message":"…"}}, and read on';
  const isRefusal = (reply: unknown): boolean =>
    isMap(reply) && isMap(reply.error) && reply.error.code === "bad-request";
  const odd = [
    { line: '{"op":"hello","protocol":1,"note":"点数"}', what: "non-ASCII text", fix: USE_UTF8, isRight: isMap },
    { line: '{"op":"dance"}', what: 'an unknown "op"', fix: badRequest, isRight: isRefusal },
    { line: "not json", what: "a line that is not JSON", fix: badRequest, isRight: isRefusal },
  ];
  const known = findings.mistakes.length;
  await within(fresh, async ({ wire }) => {
    for (const { line, what, fix, isRight } of odd) {
      await wire.send(line);
      const reply = await wire.reply(ODD_LINE_MS).catch(() => undefined);
      if (reply && isRight(reply.value)) continue;
      const did = reply ? "does not refuse" : wire.child.ending ? `${wire.child.ending} on` : "does not answer";
      findings.advise({ problem: `it ${did} ${what}`, fix, evidence: [`request: ${line}`] });
      if (!reply) return;
    }
  });
  for (const remark of findings.mistakes.splice(known)) findings.advise(remark);
}

function playAfresh(fresh: Fresh, sample: Sample): Promise<Transcript> {
  return within(fresh, (talk) => talk.play(sample));
}

async function within<Value>(fresh: Fresh, task: (talk: Conversation) => Promise<Value>): Promise<Value> {
  const talk = await fresh();
  try {
    return await task(talk);
  } finally {
    await talk.wire.child.end();
  }
}

/** Runs a task in a process of its own. Whatever goes wrong there, or the evidence that it gives, has this one cause. */
async function blaming(
  remark: Remark,
  findings: Findings,
  fresh: Fresh,
  task: (talk: Conversation) => Promise<string[]>,
): Promise<void> {
  const known = findings.mistakes.length;
  const evidence = await within(fresh, (talk) =>
    task(talk).catch((error) => {
      if (!(error instanceof Breakdown)) throw error;
      return [error.message, ...talk.wire.stderr];
    }),
  );
  const sideEffects = findings.mistakes.splice(known).flatMap(({ problem, evidence = [] }) => [problem, ...evidence]);
  if (evidence.length + sideEffects.length > 0)
    findings.mistake({ ...remark, evidence: [...evidence, ...sideEffects] });
}
