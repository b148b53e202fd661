/** The written spec, from Markdown to HTML, with each clause id a link. */

import { Marked } from "marked";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Clause } from "../../model/case.ts";
import type { Passage } from "../spec/passages.ts";
import { plain, type SpecSource, sectionsIn } from "../spec/sections.ts";
import { clausePath, documentPath, rootFrom } from "./paths.ts";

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
}

export function readDocument(source: SpecSource, clauses: ReadonlyMap<string, Clause>): SpecDocument {
  const { suite, name, markdown } = source;
  const marked = markedFor(source, clauses);
  const sections = sectionsIn(markdown).map(({ tokens, ...section }) => ({
    ...section,
    html: marked.parser(tokens),
    text: plain(tokens.map(({ raw }) => raw).join(" ")),
  }));
  return { suite, path: documentPath(suite, name), title: sections[0]?.heading || name, sections };
}

/** Its links hold on any page that lies as deep as the spec's own. */
export function passageHtml({ suite, document, tokens }: Passage, clauses: ReadonlyMap<string, Clause>): string {
  return markedFor({ suite, name: document }, clauses).parser(tokens);
}

function markedFor({ suite, name }: Omit<SpecSource, "markdown">, clauses: ReadonlyMap<string, Clause>): Marked {
  const root = rootFrom(documentPath(suite, name));
  const asText = ({ text }: { text: string }): string => renderToString(h("span", {}, text));
  const anchor = (href: string, html: string): string =>
    renderToString(h("a", { href, dangerouslySetInnerHTML: { __html: html } }));
  return new Marked({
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
