import picocolors from "picocolors";
import type { Verdict } from "../../model/verdict.ts";

export type Colours = ReturnType<typeof picocolors.createColors>;

export function coloursFor(enabled: boolean): Colours {
  return picocolors.createColors(enabled);
}

export function paintHeadline({ exitCode, headline }: Verdict, { green, red, yellow, bold }: Colours): string {
  return ([green, red, yellow] as const)[exitCode](bold(headline));
}

export function indent(lines: readonly string[], by = 2): string[] {
  return lines.map((line) => (line === "" ? line : " ".repeat(by) + line));
}

/** Rows of plain text in columns: the first flush left, the others flush right. */
export function columns(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, x) => rows.reduce((most, row) => Math.max(most, row[x]?.length ?? 0), 0));
  const pad = (cell: string, x: number): string =>
    x === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[x] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
