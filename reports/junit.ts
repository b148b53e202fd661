import junit from "junit-report-builder";
import { areaOf } from "../model/clause-coverage.ts";
import { type CaseResult, isFailing, type Results } from "../model/results.ts";
import { GENERATED_MARK, printable } from "../model/text.ts";
import { sectionsOf } from "../model/totals.ts";
import { verdictOf } from "../model/verdict.ts";
import { changeGroups } from "./changes.ts";
import { summaryOfFailure } from "./failures.ts";
import { engineLabel } from "./run-facts.ts";
import { describeSkip } from "./skips.ts";
import { failureText } from "./terminal/failure.ts";

interface Test {
  className: string;
  name: string;
  file?: string;
  /** CI turns red on a failure or an error, and on nothing else. */
  outcome: "passed" | "skipped" | "failure" | "error";
  type?: string;
  message?: string;
  details?: string[];
}

/** JUnit XML that holds a failure or an error exactly when the run's exit code is not 0. */
export function junitXml(results: Results): string {
  const changes = changeTests(results);
  const groups = sectionsOf(results).map(({ label, cases }) => ({
    label,
    tests: cases.map((result) => caseTest(result, results.baseline && changes)),
  }));
  const ran = new Set(results.cases.map(({ id }) => id));
  groups.push({ label: "baseline", tests: [...changes.values()].filter(({ name }) => !ran.has(name)) });
  groups.push({
    label: "run",
    tests: verdictTests(
      results,
      groups.some(({ tests }) => tests.some(isRed)),
    ),
  });

  // The package's types misplace its default export under `nodenext`.
  const builder = (junit as unknown as typeof junit.default).newBuilder().name(`ruleproof: ${engineLabel(results)}`);
  for (const { label, tests } of groups.filter(({ tests }) => tests.length > 0)) {
    const suite = builder.testSuite().name(printable(label)).time(0);
    for (const test of tests) fill(suite.testCase(), test);
  }
  return `${builder.build().replace("?>", `?>\n<!-- ${GENERATED_MARK} -->`)}\n`;
}

function isRed({ outcome }: Test): boolean {
  return outcome === "failure" || outcome === "error";
}

function changeTests({ baseline }: Results): Map<string, Test> {
  const tests = changeGroups(baseline?.changes ?? []).flatMap(({ title, advice, changes }) =>
    changes.map(({ id, kind, was, now }): Test => {
      const message = `${title}: was ${was}, now ${now}`;
      return { className: "baseline", name: id, outcome: "failure", type: kind, message, details: [advice] };
    }),
  );
  return new Map(tests.map((test) => [test.name, test]));
}

/** `changes` is given when the run was held to a baseline, which then decides what is red. */
function caseTest(result: CaseResult, changes: ReadonlyMap<string, Test> | undefined): Test {
  const { id, suite, kind, covers, status, advisory, source, failure } = result;
  const area = kind === "recording" ? "recordings" : areaOf(covers[0] ?? "");
  const details = failure ? detailsOf(result) : [];
  const test = { className: `${suite}.${area}`, name: id, file: source.file, type: status, details };
  const red = status === "crashed" || status === "timed-out" ? "error" : "failure";

  const change = changes?.get(id);
  if (change)
    return { ...test, outcome: red, message: change.message, details: [...details, ...(change.details ?? [])] };
  if (status === "skipped") return { ...test, outcome: "skipped", message: describeSkip(result) };
  if (!isFailing(status)) return { ...test, outcome: "passed" };
  if (advisory) return { ...test, outcome: "skipped", message: `advisory, so not judged: ${status}` };
  if (changes) return { ...test, outcome: "skipped", message: `known failure, listed in the baseline: ${status}` };
  return { ...test, outcome: red, message: summaryOfFailure(result) };
}

function detailsOf({ suite, title, source, failure }: CaseResult): string[] {
  const place = `${source.file}:${failure?.line ?? source.line}`;
  return [...(title ? [title] : []), place, ...(failure ? failureText(suite, failure) : [])];
}

/** A run can go wrong with no case to blame, as when everything is skipped. */
function verdictTests(results: Results, alreadyRed: boolean): Test[] {
  const { exitCode, headline, detail } = verdictOf(results);
  if (exitCode === 0 || (exitCode === 1 && alreadyRed)) return [];
  const outcome = exitCode === 2 ? "error" : "failure";
  return [{ className: "ruleproof", name: "verdict", outcome, type: "verdict", message: `${headline}: ${detail}` }];
}

function fill(element: ReturnType<typeof junit.default.testCase>, test: Test): void {
  const { className, name, file, outcome, type, details = [] } = test;
  const message = printable(test.message ?? "");
  // The body goes into a CDATA section, and the library escapes only the first `]]>`, which would end one.
  const body = [message, ...details.map(printable)].join("\n").replaceAll("]]>", "]] >");
  // Results hold no times, but some readers require the attribute.
  element.className(printable(className)).name(printable(name)).time(0);
  if (file) element.file(printable(file));
  if (outcome === "failure") element.failure(message, type).stacktrace(body);
  if (outcome === "error") element.error(message, type, body);
  // Jenkins and GitLab would take `[[ATTACHMENT|path]]` in a test's output as an order to publish that file.
  if (outcome === "skipped") element.skipped().standardOutput(body.replaceAll("[[ATTACHMENT", "[[ ATTACHMENT"));
}
