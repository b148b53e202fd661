/** GitHub-flavoured Markdown in which other people's text stays text. */

import { clip, GENERATED_MARK, printable } from "../model/text.ts";

const LONGEST_TEXT = 400;
/** GitHub drops a job summary of over 1 MiB. This leaves room for the closing note. */
const BYTE_ALLOWANCE = 1_000_000;

/** Markup anywhere in a line, and what would start a link, an emoji or (at the front) a list or a rule. */
const MARKUP = /[\\`*_[\]<>&|~$#]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi;

export function text(raw: string): string {
  const escaped = printable(clip(raw, LONGEST_TEXT)).trim().replace(MARKUP, "\\$&");
  // Mentions and mail addresses are found after escapes are undone, so only a word joiner stops them.
  return escaped.replaceAll("@", "@&#8288;");
}

/** A code span. Not for tables, where a `|` ends the cell even here. */
export function code(raw: string): string {
  const content = printable(clip(raw, LONGEST_TEXT)).trim() || " ";
  const ticks = backticksAround(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `${ticks}${content}${ticks}`;
}

export function codeBlock(lines: readonly string[]): string {
  const content = lines.map(printable).join("\n");
  const fence = backticksAround(content, 3);
  return `${fence}text\n${content}\n${fence}`;
}

function backticksAround(content: string, fewest: number): string {
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(fewest, longest + 1));
}

/** The first column is flush left, and the others flush right. Cells are plain text. */
export function table(headings: readonly string[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = headings.map((_, x) => (x === 0 ? ":--" : "--:"));
  return [line(headings.map(text)), line(rule), ...rows.map((row) => line(row.map(text)))].join("\n");
}

/** At most `most` items, and a count of the rest. */
export function list<Item>(items: readonly Item[], most: number, draw: (item: Item) => string): string {
  const more = items.length > most ? [`and ${items.length - most} more`] : [];
  return [...items.slice(0, most).map(draw), ...more].map((item) => `- ${item}`).join("\n");
}

/** A folded section. The summary is HTML, so it must be our own words. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Whole blocks, in order, for as long as they fit a job summary. */
export function markdownDocument(blocks: readonly string[]): string {
  const kept = [`<!-- ${GENERATED_MARK} -->`];
  let bytes = 0;
  for (const block of blocks.filter((block) => block !== "")) {
    bytes += Buffer.byteLength(block) + 2;
    kept.push(bytes > BYTE_ALLOWANCE ? "The rest is left out, to fit a job summary. The HTML page has it all." : block);
    if (bytes > BYTE_ALLOWANCE) break;
  }
  return `${kept.join("\n\n")}\n`;
}
