import { Command } from "commander";
import { scenarioOf } from "../../model/case.ts";
import { suiteNamed } from "../../model/suites.ts";
import { plural, printable } from "../../model/text.ts";
import { hearSteps } from "../../reports/games/listening-session.ts";
import { caseLines, clauseLines, passageLines, titleLine } from "../../reports/terminal/explanation.ts";
import { coloursFor, indent } from "../../reports/terminal/style.ts";
import { countConfirmed, type VersionedCase, versionedCases } from "../../reports/versioned-cases.ts";
import { openCatalogue } from "../cases/catalogue.ts";
import { locate, usesColour } from "./console.ts";

const CASES_IN_FULL = 6;
/** An area has too many clauses to quote the spec for each. */
const CLAUSES_QUOTED = 3;

export const explainCommand: Command = new Command("explain")
  .description("answer a question, or show a clause, a case or a word: what the spec says, and cases step by step")
  .argument("<topic>", "a question in quotes, a clause id, a case or recording id, or a word such as PULL")
  .argument("[paths...]", "look in these case files instead of the bundled ones")
  .option("--all", `step through every case, not only the first ${CASES_IN_FULL}`)
  .action(explain);

async function explain(query: string, paths: string[], { all = false }: { all?: boolean }): Promise<void> {
  const [{ lookUp, splitQuestion }, { withEvidence }, { readSpec }, { passagesByClause }] = await Promise.all([
    import("../cases/look-up.ts"),
    import("../cases/evidence.ts"),
    import("../cases/spec.ts"),
    import("../../reports/spec/passages.ts"),
  ]);
  const asked = splitQuestion(query, paths);
  const catalogue = await openCatalogue({ paths: asked.paths, recorded: false });
  const { clauses, cases: found, isGuess } = await lookUp(asked.query, catalogue);
  const cases = versionedCases(await withEvidence(found.flatMap(({ inVersions }) => inVersions)));
  const passages = passagesByClause(readSpec());
  const colours = coloursFor(usesColour());
  const shown = all ? cases.length : isGuess ? 1 : CASES_IN_FULL;
  const others = cases.slice(shown);
  const stepThrough = ({ inVersions, changed }: VersionedCase): string[][] =>
    (changed ? inVersions.map((one) => [one]) : [inVersions]).map((alike) => {
      const [testCase] = alike as [VersionedCase];
      const steps = hearSteps(suiteNamed(testCase.suite).start, scenarioOf(testCase));
      const place = `${locate(testCase.source)}:${testCase.source.line}`;
      return caseLines(alike, steps, { place, clauses: catalogue.clauses, colours });
    });
  const rest = [
    colours.bold(`${plural(others.length, "more case")} (--all steps through them)`),
    ...indent(others.map(titleLine)),
  ];
  const blocks = [
    ...(isGuess ? [[printable(`The clauses nearest to "${asked.query}", the best first:`)]] : []),
    ...clauses.map((clause, index) => [
      ...clauseLines(clause, colours),
      ...(index < (isGuess ? 1 : CLAUSES_QUOTED) ? indent(passageLines(passages.get(clause.id)?.[0], colours)) : []),
    ]),
    ...(cases.length > 1 ? [[colours.bold(`${plural(cases.length, "case")}, ${countConfirmed(cases)}`)]] : []),
    ...cases.slice(0, shown).flatMap(stepThrough),
    ...(others.length > 0 ? [rest] : []),
  ];
  console.log(blocks.map((lines) => lines.join("\n")).join("\n\n"));
}
