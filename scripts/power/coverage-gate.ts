/** Decides whether a measurement shows that the cases reach enough of an engine. */

/** The least percentage that the cases must reach in each engine. */
const TARGETS = { lines: 97, branches: 92 } as const;

type Metric = keyof typeof TARGETS;
export type FileCoverage = Record<Metric, { covered: number; total: number }>;

interface CoverageOutcome {
  figures: string[];
  problems: string[];
}

/** Judges by `files`, the engine's sources, so that a measurement which leaves one out cannot pass. */
export function judgeCoverage(files: readonly string[], measured: ReadonlyMap<string, FileCoverage>): CoverageOutcome {
  const problems = files.filter((file) => !measured.get(file)?.lines.total).map((file) => `${file} was not measured`);
  const figures: string[] = [];
  for (const [metric, target] of Object.entries(TARGETS) as [Metric, number][]) {
    const sum = (count: "covered" | "total"): number =>
      files.reduce((sofar, file) => sofar + (measured.get(file)?.[metric][count] ?? 0), 0);
    const [covered, total] = [sum("covered"), sum("total")];
    const percentage = (100 * covered) / Math.max(1, total);
    const figure = `${percentage.toFixed(2)}% of ${metric} (${covered} of ${total})`;
    figures.push(figure);
    if (percentage < target) problems.push(`the cases reach ${figure}, but must reach ${target}%`);
  }
  return { figures, problems };
}
