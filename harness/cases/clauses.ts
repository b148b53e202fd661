import { join } from "node:path";
import type { Clause } from "../../model/case.ts";
import { FileError } from "../../model/errors.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { versionsOf } from "../../model/versions.ts";
import { readText } from "../files/read.ts";
import { CASES_ROOT } from "../package.ts";

let clauses: readonly Clause[] | undefined;

export function bundledClauses(): readonly Clause[] {
  clauses ??= [...SUITES.keys()].flatMap((suite) => readClauses(join(CASES_ROOT, suite, "clauses.tsv"), suite));
  return clauses;
}

function readClauses(file: string, suite: string): Clause[] {
  return readText(file)
    .split("\n")
    .flatMap((row, index): Clause[] => {
      if (index === 0 || row.trim() === "") return [];
      const [id = "", kind, testable = "", statement, note, version] = row.split("\t").map((cell) => cell.trim());
      const hasVersion = !version || versionsOf(suiteNamed(suite)).includes(version);
      if (hasVersion && (kind === "rule" || kind === "quirk") && ["yes", "no"].includes(testable) && statement) {
        return [
          {
            id,
            suite,
            kind,
            testable: testable === "yes",
            statement,
            note: note || undefined,
            versions: version ? [version] : undefined,
          },
        ];
      }
      const fix =
        "give its id, rule or quirk, yes or no, its statement, any note and any one version, with tabs between them";
      throw new FileError([{ file, line: index + 1, problem: "this row is not a clause", fix }]);
    });
}
