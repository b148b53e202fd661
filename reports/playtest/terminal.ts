import { type Playtest, playtestVerdict, type Remark } from "../../model/playtest.ts";
import { plural, printable } from "../../model/text.ts";
import { type Colours, indent, paintHeadline } from "../terminal/style.ts";

/** Of each severity. */
const FINDINGS_SHOWN = 100;

/** `own` is what the game has to say besides its findings. */
export function playtestLines(playtest: Playtest, own: readonly string[], colours: Colours): string[] {
  const { file, title, summary, findings } = playtest;
  const verdict = playtestVerdict(playtest);
  const blocks = (["defect", "advice"] as const).flatMap((severity) => {
    const all = findings.filter((finding) => finding.severity === severity);
    const more = all.length - FINDINGS_SHOWN;
    return [
      ...all.slice(0, FINDINGS_SHOWN).map((finding) => findingLines(file, finding, colours)),
      ...(more > 0 ? [[`and ${plural(more, "more finding")}, which --json lists`]] : []),
    ];
  });
  return [
    `${colours.bold(printable(title))}: ${printable(summary)}`,
    ...[...blocks, ...(own.length > 0 ? [own.map(printable)] : [])].flatMap((block) => ["", ...block]),
    "",
    `${paintHeadline(verdict, colours)}; ${printable(verdict.detail)}`,
  ];
}

function findingLines(file: string, finding: Remark, colours: Colours): string[] {
  const { severity, line, place, problem, fix, clause, effects = [], game } = finding;
  const label = severity === "defect" ? colours.red(severity) : colours.yellow(severity);
  const where = [line === undefined ? file : `${file}:${line}`, ...(place ? [place] : [])].join(": ");
  const lines = [
    clause ? `${problem} (${clause})` : problem,
    ...effects,
    ...(game ? [`shortest game: ${game.told}`] : []),
    `fix: ${fix}`,
  ];
  return [`${colours.bold(label)} ${printable(where)}`, ...indent(lines.map(printable))];
}
