/** The written spec, from Markdown to sections. */

import { Marked, type MarkedExtension, type Token } from "marked";

export interface SpecSource {
  suite: string;
  /** The file's name, less `.md`. */
  name: string;
  markdown: string;
}

export interface Section {
  heading: string;
  depth: number;
  anchor: string;
  tokens: Token[];
}

/** Inside a raw tag such as <kbd>, marked stops escaping text, so tags are never read as tags. */
const WITHOUT_TAGS: MarkedExtension = { tokenizer: { html: () => undefined, tag: () => undefined } };

export function sectionsIn(markdown: string): Section[] {
  const anchorOf = anchorMaker();
  const sections: Section[] = [];
  const begin = (heading: string, depth: number): void =>
    void sections.push({ heading, depth, anchor: anchorOf(heading), tokens: [] });
  for (const token of new Marked(WITHOUT_TAGS).lexer(markdown)) {
    if (token.type === "heading") begin(plain(token.text), token.depth);
    else if (token.type !== "space") {
      if (sections.length === 0) begin("", 1);
      sections.at(-1)?.tokens.push(token);
    }
  }
  return sections;
}

/** Anchors as GitHub makes them, so that a link between the Markdown files holds on the site too. */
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

/** Markdown as one line of words. */
export function plain(markdown: string): string {
  return markdown
    .replace(/\]\([^)\s]*\)|[`*[]|-{3,}/g, "")
    .replace(/[\s|]+/g, " ")
    .trim();
}
