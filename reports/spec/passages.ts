/** Where the written spec explains each clause. */

import type { Token, Tokens } from "marked";
import { groupBy } from "../../model/collections.ts";
import { plain, type SpecSource, sectionsIn } from "./sections.ts";

/** A paragraph, list item or table row that cites a clause, or all that a closing line of "Clauses:" stands under. */
export interface Passage {
  suite: string;
  /** The name of its file, less `.md`. */
  document: string;
  heading: string;
  anchor: string;
  /** Such as `Movement › Enlisting`. */
  place: string;
  /** In plain text, a line for each paragraph, item or row, and without its citations. */
  lines: string[];
  tokens: Token[];
  cites: string[];
}

const CLAUSE_ID = /(?<=`)[a-z]+\.[a-z\d-]+\.[a-z\d-]+(?=`)/g;
const CITATIONS = /\s*\((?:(?:against|see|also|and)?[\s,;]*`[a-z]+\.[a-z\d-]+\.[a-z\d-]+`[\s,;]*)+\)/g;
const CLOSING_LINE = /^Clauses?:/;
/** A paragraph that opens so makes no sense without what stands before it. */
const FOLLOWS_ON = /^(?:So|Then|Otherwise|This|These)\b/;

/** By clause id. Of a clause's passages, the one that is most about it comes first. */
export function passagesByClause(documents: readonly SpecSource[]): Map<string, Passage[]> {
  const citations = documents
    .flatMap(passagesIn)
    .sort((a, b) => Number(isAside(a)) - Number(isAside(b)) || a.cites.length - b.cites.length)
    .flatMap((passage) => passage.cites.map((id) => ({ id, passage })));
  return new Map([...groupBy(citations, ({ id }) => id)].map(([id, all]) => [id, all.map(({ passage }) => passage)]));
}

/** These pages point to a clause, which another page explains. */
function isAside({ document }: Passage): boolean {
  return ["README", "defects"].includes(document);
}

function passagesIn({ suite, name, markdown }: SpecSource): Passage[] {
  const sections = sectionsIn(markdown);
  const title = sections[0]?.heading || name;
  return sections.flatMap(({ heading, anchor, tokens }) =>
    citingParts(tokens).map((part) => ({
      suite,
      document: name,
      heading,
      anchor,
      place: heading === title ? title : `${title} › ${heading}`,
      lines: part.tokens.flatMap(linesOf),
      ...part,
    })),
  );
}

function citingParts(blocks: readonly Token[]): Pick<Passage, "tokens" | "cites">[] {
  const parts = blocks.flatMap((block, index) => {
    if (CLOSING_LINE.test(block.raw)) {
      const before = blocks.slice(0, index);
      const start = before.findLastIndex(({ raw }) => CLOSING_LINE.test(raw)) + 1;
      return [{ tokens: before.slice(start), raw: block.raw }];
    }
    if (block.type === "list") {
      const { items } = block as Tokens.List;
      return items.map((item) => ({ tokens: [{ ...block, ordered: false, items: [item] }], raw: item.raw }));
    }
    if (block.type === "table") {
      const { rows } = block as Tokens.Table;
      return rows.map((row) => ({ tokens: [{ ...block, rows: [row] }], raw: row.map(({ text }) => text).join(" ") }));
    }
    const next = blocks[index + 1];
    const leadsIn = next && next.type !== "paragraph" && /[:：]$/.test(block.raw.replace(CITATIONS, "").trim());
    const before = FOLLOWS_ON.test(block.raw) ? blocks.slice(Math.max(index - 1, 0), index) : [];
    return [{ tokens: [...before, block, ...(leadsIn ? [next] : [])], raw: block.raw }];
  });
  return parts
    .map(({ tokens, raw }) => ({ tokens, cites: [...new Set(raw.match(CLAUSE_ID))] }))
    .filter(({ tokens, cites }) => tokens.length > 0 && cites.length > 0);
}

function linesOf(token: Token): string[] {
  const words = (markdown: string): string => plain(markdown.replace(CITATIONS, ""));
  if (token.type === "code") return token.text.split("\n");
  if (token.type === "list") {
    const { items, ordered } = token as Tokens.List;
    return items.flatMap(({ tokens }, index) => {
      const [first, ...inner] = tokens.filter(({ type }) => type !== "space").flatMap(linesOf);
      return [`${ordered ? `${index + 1}.` : "-"} ${first}`, ...inner.map((line) => `  ${line}`)];
    });
  }
  if (token.type === "table") {
    const { header, rows } = token as Tokens.Table;
    const cell = ({ text }: Tokens.TableCell, x: number): string =>
      words(text) && `${words(header[x]?.text ?? "")}: ${words(text)}`;
    return rows.map((row) => row.map(cell).filter(Boolean).join("; "));
  }
  return [words(token.raw)];
}
