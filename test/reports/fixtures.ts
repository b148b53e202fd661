import { referenceEngine } from "../../harness/adapters/reference.ts";

/** Text that would become markup, a link, a script or a terminal command if any format took it as its own. */
export const HOSTILE =
  '</script><img src=x onerror="window.owned=1"><!-- ]]> & `` | [a](javascript:b) www.example.com @all \u001b[31m\u0000\n# x';

export const CLAUSE = { id: "baba.push.chain", suite: "baba", kind: "rule", testable: true, statement: "Chains move." };

export function caseResult(id, status = "passed", fields = {}) {
  const failure = {
    step: 1,
    action: "right",
    differences: [{ path: "status", expected: '"won"', actual: '"playing"' }],
  };
  return {
    id,
    suite: "baba",
    kind: "rule",
    covers: [CLAUSE.id],
    status,
    source: { file: "push.yaml", line: 3 },
    ...(status === "skipped" && { skip: { needs: ["words:pull"] } }),
    ...(status !== "skipped" && status !== "passed" && { failure }),
    ...fields,
  };
}

export function resultsOf(cases, fields = {}) {
  return {
    format: 1,
    ruleproof: "0.1.0",
    suiteHash: "abc123",
    engine: { name: "mine", version: "1.0" },
    suites: { baba: {} },
    unnamedSuites: [],
    selection: { paths: [], recorded: false, filters: [] },
    clauses: [CLAUSE],
    cases,
    ...fields,
  };
}

export function heldTo(...changes) {
  return { baseline: { file: "known.yaml", changes: changes.map(([kind, id]) => ({ kind, id, was: "a", now: "b" })) } };
}

const pass = caseResult("a");

/** One run for each way of ending, with its exit code. */
export const ENDINGS = [
  ["every case passes", 0, resultsOf([pass])],
  ["a case is skipped", 0, resultsOf([pass, caseResult("b", "skipped")])],
  ["an advisory case differs", 0, resultsOf([pass, caseResult("b", "failed", { advisory: true })])],
  [
    "known failures match the baseline",
    0,
    resultsOf([caseResult("a", "failed"), caseResult("b", "crashed")], heldTo()),
  ],
  ["a case fails", 1, resultsOf([pass, caseResult("b", "failed")])],
  ["a case times out", 1, resultsOf([pass, caseResult("b", "timed-out")])],
  ["a case is declined", 1, resultsOf([pass, caseResult("b", "skipped", { skip: { needs: [], unsupported: "no" } })])],
  ["a listed failure passes", 1, resultsOf([pass], heldTo(["unexpected-pass", "a"]))],
  ["a listed id is gone", 1, resultsOf([pass], heldTo(["gone", "old"]))],
  ["a pass becomes a skip", 1, resultsOf([pass, caseResult("b", "skipped")], heldTo(["now-skipped", "b"]))],
  ["nothing is selected", 2, resultsOf([])],
  ["everything is skipped", 2, resultsOf([caseResult("a", "skipped")])],
  [
    "the run stops, though its failures are known",
    2,
    resultsOf([caseResult("a", "crashed")], { stopped: "broken", ...heldTo() }),
  ],
];

/** A run with hostile text wherever other people's text can go, and states of every wrong shape. */
export function hostileResults() {
  const oddState = {
    status: { toString: 1 },
    objects: [{ name: HOSTILE, x: 0, y: 0, dir: { toString: 1 } }, { name: `text_${HOSTILE}`, x: 1e9, y: 0 }, null],
    rules: [HOSTILE, { type: "img", props: { src: "x" }, constructor: null }],
    hands: { [HOSTILE]: [{ id: HOSTILE, properties: { a: HOSTILE } }, 7, null], constructor: 1 },
    players: [null, { id: HOSTILE, properties: [] }],
    table: HOSTILE,
    last_successful_play: 3,
  };
  const failed = (suite) =>
    caseResult(`${suite} ${HOSTILE}`, "crashed", {
      suite,
      title: HOSTILE,
      covers: [HOSTILE],
      source: { file: HOSTILE, line: 1 },
      failure: {
        step: 1,
        action: HOSTILE,
        message: HOSTILE,
        stderr: `\`\`\`\n${HOSTILE}`,
        differences: ["objects", "hands", HOSTILE].map((path) => ({ path, expected: HOSTILE, actual: HOSTILE })),
        playback: {
          setup: { width: 2, height: 1, objects: [] },
          frames: [
            { step: 0, actual: { state: {} } },
            {
              step: 1,
              action: HOSTILE,
              expect: { objects: [], hands: {} },
              actual: { error: { code: HOSTILE, message: HOSTILE } },
            },
          ].map((frame, step) => (step === 1 ? { ...frame, actual: { ...frame.actual, state: oddState } } : frame)),
        },
      },
    });
  const declined = caseResult("declined", "skipped", {
    skip: { needs: [], unsupported: `[[ATTACHMENT|x]] ${HOSTILE}` },
  });
  return resultsOf([failed("baba"), failed("cards"), declined], {
    engine: { name: HOSTILE, version: HOSTILE },
    suites: { baba: {}, cards: {} },
    selection: { paths: [HOSTILE], recorded: false, filters: [HOSTILE] },
    clauses: [{ ...CLAUSE, id: HOSTILE, statement: HOSTILE, note: HOSTILE }],
  });
}

/** The reference with a fault in each suite: it takes `right` for `wait`, and hands a played card back. */
export function faultyEngine() {
  const engine = referenceEngine();
  return {
    ...engine,
    name: "faulty",
    step(action) {
      const result = engine.step(action === "right" ? "wait" : action);
      if (!result.error) result.state?.hands?.[action.player]?.push(...result.state.last_action_cards);
      return result;
    },
  };
}

/** The shortest case that is chiefly about each clause: a sample of every kind of case. */
export function oneForEachClause(cases) {
  const longestFirst = cases.toSorted((a, b) => b.moments.length - a.moments.length);
  return [...new Map(longestFirst.map((testCase) => [testCase.covers[0], testCase])).values()];
}
