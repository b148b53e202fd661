/** The written spec, from Markdown to HTML, with each clause id a link. */

import { Marked, type Token, type Tokens } from "marked";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Clause } from "../../model/case.ts";
import { clausePath, documentPath, rootFrom } from "./paths.ts";

export interface SpecSource {
  suite: string;
  /** The file's name, less `.md`. */
  name: string;
  markdown: string;
}

export interface SpecDocument {
  suite: string;
  path: string;
  title: string;
  sections: SpecSection[];
}

export interface SpecSection {
  heading: string;
  depth: number;
  anchor: string;
  html: string;
  text: string;
  /** Its paragraphs, list items and table rows that cite a clause. Their links hold on a clause's page too. */
  passages: { html: string; cites: string[] }[];
}

export function readDocument(source: SpecSource, clauses: ReadonlyMap<string, Clause>): SpecDocument {
  const path = documentPath(source.suite, source.name);
  const marked = markedFor(source, clauses);
  const anchorOf = anchorMaker();
  const sections = splitAtHeadings(marked.lexer(source.markdown)).map(({ heading, depth, tokens }) => ({
    heading,
    depth,
    anchor: anchorOf(heading),
    html: marked.parser(tokens),
    text: plain(tokens.map(({ raw }) => raw).join(" ")),
    passages: tokens
      .flatMap(passagesIn)
      .map((token) => ({ token, cites: citationsIn(marked, token).filter((id) => clauses.has(id)) }))
      .filter(({ cites }) => cites.length > 0)
      .map(({ token, cites }) => ({ html: marked.parser([token]), cites })),
  }));
  return { suite: source.suite, path, title: sections[0]?.heading || source.name, sections };
}

function markedFor({ suite, name }: SpecSource, clauses: ReadonlyMap<string, Clause>): Marked {
  const root = rootFrom(documentPath(suite, name));
  const asText = ({ text }: { text: string }): string => renderToString(h("span", {}, text));
  const anchor = (href: string, html: string): string =>
    renderToString(h("a", { href, dangerouslySetInnerHTML: { __html: html } }));
  return new Marked({
    // Inside a raw tag such as <kbd>, marked stops escaping text, so tags are never read as tags.
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      image: asText,
      codespan({ text }) {
        const clause = clauses.get(text);
        return clause
          ? renderToString(h("a", { class: "cite", href: root + clausePath(clause), title: clause.statement }, text))
          : false;
      },
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        if (/^https?:\/\//.test(href)) return anchor(href, label);
        // Only the spec's own files are on the site. A link to any other keeps its words.
        const [whole, file = name, fragment = ""] = /^(?:([\w-]+)\.md)?(#.*)?$/.exec(href) ?? [];
        return whole ? anchor(root + documentPath(suite, file) + fragment, label) : label;
      },
    },
  });
}

function splitAtHeadings(tokens: readonly Token[]): { heading: string; depth: number; tokens: Token[] }[] {
  const sections: ReturnType<typeof splitAtHeadings> = [];
  for (const token of tokens) {
    if (token.type === "heading") sections.push({ heading: plain(token.text), depth: token.depth, tokens: [] });
    else if (sections.length === 0) sections.push({ heading: "", depth: 1, tokens: [token] });
    else sections.at(-1)?.tokens.push(token);
  }
  return sections;
}

/** Anchors as GitHub makes them, so that a link between the Markdown files holds here too. */
function anchorMaker(): (heading: string) => string {
  const uses = new Map<string, number>();
  return (heading) => {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const earlier = uses.get(slug) ?? 0;
    uses.set(slug, earlier + 1);
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  };
}

function passagesIn(token: Token): Token[] {
  if (token.type === "list")
    return (token as Tokens.List).items.map((item) => ({ ...token, ordered: false, items: [item] }));
  if (token.type === "table") return (token as Tokens.Table).rows.map((row) => ({ ...token, rows: [row] }));
  return [token];
}

function citationsIn(marked: Marked, passage: Token): string[] {
  const spans = new Set<string>();
  marked.walkTokens([passage], (token) => {
    if (token.type === "codespan") spans.add(token.text);
  });
  return [...spans];
}

function plain(markdown: string): string {
  return markdown
    .replace(/\]\([^)\s]*\)|[`*[]|-{3,}/g, "")
    .replace(/[\s|]+/g, " ")
    .trim();
}
