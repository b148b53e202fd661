/** Whether each path, filter and flag of a selection chose anything. One that did not is a mistake, never a detail. */

import { resolve } from "node:path";
import type { Case } from "../../model/case.ts";
import { RunError } from "../../model/errors.ts";
import { nearest } from "../../model/hints.ts";
import type { Selection } from "../../model/results.ts";
import { suiteNamed } from "../../model/suites.ts";
import { versionOf } from "../../model/versions.ts";
import type { Catalogue } from "./catalogue.ts";
import { filterOf } from "./filter.ts";

interface Choice {
  /** As the user gave it. */
  label: string;
  /** `isFiltered` says whether the case passes the filters. */
  chooses(testCase: Case, isFiltered: boolean): boolean;
  fix(): string;
}

export class Tally {
  readonly #unused: Set<Choice>;
  readonly #unplayed: Set<Choice>;

  private constructor(choices: Choice[]) {
    [this.#unused, this.#unplayed] = [new Set(choices), new Set(choices)];
  }

  static async of(catalogue: Catalogue, selection: Selection): Promise<Tally> {
    const filters = await Promise.all(selection.filters.map((glob) => filterChoice(glob, catalogue, selection)));
    return new Tally([...pathChoices(catalogue, selection), ...filters, ...flagChoices(selection)]);
  }

  /** Takes note of a case of the chosen suite and kind. */
  count(testCase: Case, isFiltered: boolean, isPlayed: boolean): void {
    for (const choice of this.#unplayed) {
      if (!choice.chooses(testCase, isFiltered)) continue;
      this.#unused.delete(choice);
      if (isPlayed) this.#unplayed.delete(choice);
    }
  }

  /** For when every case has been counted. */
  check(): void {
    const [choice] = this.#unused;
    if (choice) throw new RunError(`no case was selected by ${choice.label}`, choice.fix());
  }

  /** The choices all of whose cases are of a suite or a version that the engine does not declare. */
  unplayed(): string[] {
    return [...this.#unplayed].filter((choice) => !this.#unused.has(choice)).map(({ label }) => label);
  }
}

function otherFlags({ suite, kind }: Selection): string[] {
  return [...(suite ? [`--suite ${suite}`] : []), ...(kind ? [`--kind ${kind}`] : [])];
}

/** Filters are left aside here, as their purpose is to pick from among many files. */
function pathChoices({ filesOf }: Catalogue, selection: Selection): Choice[] {
  const resolved = new Map<string, string>();
  const fileOf = ({ source: { file } }: Case): string =>
    resolved.get(file) ?? resolved.set(file, resolve(file)).get(file) ?? file;
  return [...filesOf].map(([label, files]) => ({
    label,
    chooses: (testCase) => !testCase.source.bundled && files.has(fileOf(testCase)),
    fix: () => `leave out ${["the path", ...otherFlags(selection)].join(" or ")}`,
  }));
}

async function filterChoice(glob: string, { cases, clauses }: Catalogue, selection: Selection): Promise<Choice> {
  const chooses = await filterOf([glob]);
  const fix = (): string => {
    if (cases.some(chooses)) return `leave out ${["the filter", ...otherFlags(selection)].join(" or ")}`;
    const names = [...cases, ...clauses].flatMap(({ id }) => [id, id.replace(/[^/.]*$/, "*")]);
    const close = nearest(glob, new Set(names));
    return close ? `did you mean "${close}"?` : "`ruleproof list` shows the ids; recordings need --recorded";
  };
  return { label: `--filter ${glob}`, chooses, fix };
}

function flagChoices(selection: Selection): Choice[] {
  const others = [...otherFlags(selection), ...selection.filters.map((glob) => `--filter ${glob}`)];
  const flag = (label: string, chooses: (testCase: Case) => boolean): Choice => ({
    label,
    chooses: (testCase, isFiltered) => isFiltered && chooses(testCase),
    fix: () => `leave out ${[label, ...others].join(" or ")}`,
  });
  return [
    ...(selection.recorded ? [flag("--recorded", ({ kind, source }) => kind === "recording" && !!source.bundled)] : []),
    ...(selection.narrow?.versions ?? []).map((version) =>
      flag(`--versions ${version}`, (testCase) => versionOf(suiteNamed(testCase.suite), testCase) === version),
    ),
  ];
}
