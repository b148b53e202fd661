import { plural, printable } from "../../model/text.ts";
import { coloursFor, indent } from "../../reports/terminal/style.ts";
import type { Findings, Remark } from "./findings.ts";

const MOST_SHOWN = 20;

/** `next` is the command that runs the cases on the same adapter. */
export function checkReport(findings: Findings, { colour, next }: { colour: boolean; next: string }): string {
  const { passed, advice, mistakes, stopped } = findings;
  const { green, yellow, red, dim, bold } = coloursFor(colour);
  const describe = (label: string, { problem, fix, evidence = [] }: Remark): string[] => [
    `${label} ${printable(problem)}`,
    ...indent([...evidence.map((line) => dim(printable(line))), `fix: ${printable(fix)}`], 8),
  ];
  const verdict =
    mistakes.length === 0
      ? `${bold("The adapter is sound.")} To judge its engine: ${printable(next)}`
      : bold(`${plural(mistakes.length, "mistake")}.${stopped ? " The other checks need this mended first." : ""}`);
  const lines = [
    ...passed.map((what) => `${green("ok     ")} ${printable(what)}`),
    ...advice.flatMap((remark) => describe(yellow("advice "), remark)),
    ...mistakes.slice(0, MOST_SHOWN).flatMap((remark) => describe(red("mistake"), remark)),
    "",
    verdict,
  ];
  return `${lines.join("\n")}\n`;
}
