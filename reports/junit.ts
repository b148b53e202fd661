import xml from "xmlbuilder";
import { areaOf } from "../model/clause-coverage.ts";
import { type CaseResult, type Change, isBreakdown, type Results } from "../model/results.ts";
import { GENERATED_MARK, printable } from "../model/text.ts";
import { sectionsOf } from "../model/totals.ts";
import { casesAgainst, verdictOf } from "../model/verdict.ts";
import { changeGroups } from "./changes.ts";
import { placeOfFailure, summaryOfFailure } from "./failures.ts";
import { engineLabel, narrowings, omissions } from "./run-facts.ts";
import { describeSkip, whyNotJudged } from "./skips.ts";
import { failureText } from "./terminal/failure.ts";

interface Test {
  classname: string;
  name: string;
  /** CI turns red on a failure or an error, and on nothing else. */
  outcome: "passed" | "skipped" | "failure" | "error";
  type?: string;
  message?: string;
  details?: string[];
}

/**
 * JUnit XML that holds a failure or an error exactly when the run's exit code is not 0.
 * It keeps to the junit-10 schema of Jenkins's xUnit plugin, the strictest reader in common use.
 */
export function junitXml(results: Results): string {
  const changes = changeTests(results.baseline?.changes ?? []);
  const against = new Set(casesAgainst(results));
  const groups = sectionsOf(results).map(({ label, cases }) => ({
    label,
    tests: cases.map((result) => caseTest(result, against.has(result), changes.get(result.id))),
  }));
  const ran = new Set(results.cases.map(({ id }) => id));
  groups.push({ label: "baseline", tests: [...changes.values()].filter(({ name }) => !ran.has(name)) });
  const isRed = groups.some(({ tests }) => tests.some(({ outcome }) => outcome === "failure" || outcome === "error"));
  groups.push({ label: "run", tests: verdictTests(results, isRed) });

  const narrowing = narrowings(results).join(" ");
  const name = printable(`ruleproof: ${engineLabel(results)}${narrowing && `, narrowed to ${narrowing}`}`);
  const root = xml.create("testsuites", { encoding: "UTF-8" }).commentBefore(GENERATED_MARK);
  root.att({ name, ...countsOf(groups.flatMap(({ tests }) => tests)) });
  const facts = [
    ...(narrowing ? [["narrowed to", narrowing]] : []),
    ...omissions(results).map((told) => ["not run", told]),
  ];
  for (const { label, tests } of groups.filter(({ tests }) => tests.length > 0)) {
    const suite = root.ele("testsuite", {
      name: printable(label),
      ...countsOf(tests),
      skipped: count(tests, "skipped"),
    });
    const properties = facts.length > 0 ? suite.ele("properties") : undefined;
    for (const [key, value = ""] of facts) properties?.ele("property", { name: key, value: printable(value) });
    for (const test of tests) addTest(suite, test);
  }
  // Jenkins and GitLab would take `[[ATTACHMENT|path]]` as an order to publish that file.
  return `${root.end({ pretty: true }).replaceAll("[[ATTACHMENT", "[[ ATTACHMENT")}\n`;
}

function count(tests: readonly Test[], wanted: Test["outcome"]): number {
  return tests.filter(({ outcome }) => outcome === wanted).length;
}

/** Results hold no times, but some readers require the attribute. */
function countsOf(tests: readonly Test[]): Record<string, number> {
  return { tests: tests.length, failures: count(tests, "failure"), errors: count(tests, "error"), time: 0 };
}

function changeTests(all: readonly Change[]): Map<string, Test> {
  const tests = changeGroups(all).flatMap(({ title, advice, changes }) =>
    changes.map(({ id, kind, was, now }): Test => {
      const message = `${title}: was ${was}, now ${now}`;
      return { classname: "baseline", name: id, outcome: "failure", type: kind, message, details: [advice] };
    }),
  );
  return new Map(tests.map((test) => [test.name, test]));
}

function caseTest(result: CaseResult, isAgainst: boolean, change: Test | undefined): Test {
  const { id, suite, kind, covers, status, title, failure } = result;
  const area = kind === "recording" ? "recordings" : areaOf(covers[0] ?? "");
  const details = [
    ...(failure ? [...(title ? [title] : []), placeOfFailure(result), ...failureText(suite, failure)] : []),
    ...(change?.details ?? []),
  ];
  const test = { classname: `${suite}.${area}`, name: id, type: status, details };
  if (isAgainst) {
    const message = change?.message ?? (failure ? summaryOfFailure(result) : describeSkip(result));
    return { ...test, outcome: isBreakdown(status) ? "error" : "failure", message };
  }
  return status === "passed"
    ? { ...test, outcome: "passed" }
    : { ...test, outcome: "skipped", message: whyNotJudged(result) };
}

/** A run can go wrong with no case at fault, as when everything is skipped. */
function verdictTests(results: Results, alreadyRed: boolean): Test[] {
  const { exitCode, headline, detail } = verdictOf(results);
  if (exitCode === 0 || (exitCode === 1 && alreadyRed)) return [];
  const outcome = exitCode === 2 ? "error" : "failure";
  return [{ classname: "ruleproof", name: "verdict", outcome, type: "verdict", message: `${headline}: ${detail}` }];
}

function addTest(suite: xml.XMLElement, { classname, name, outcome, type, message = "", details = [] }: Test): void {
  const element = suite.ele("testcase", { classname: printable(classname), name: printable(name), time: 0 });
  const body = [message, ...details].map(printable).join("\n");
  if (outcome !== "passed") element.ele(outcome, { message: printable(message), type }, body);
}
