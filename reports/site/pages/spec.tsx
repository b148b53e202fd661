import { Fragment, type VNode } from "preact";
import type { SuiteContent } from "../content.ts";
import type { Page } from "../frame.tsx";
import { rootFrom, suitePath } from "../paths.ts";
import type { SpecDocument, SpecSection } from "../written-spec.ts";

export function specPage(document: SpecDocument, { suite, view, documents }: SuiteContent): Page {
  const root = rootFrom(document.path);
  const body = (
    <div class="with-contents">
      <article class="prose">
        <p class="quiet">
          <a href={root + suitePath(suite)}>{view.title}</a> / written spec
        </p>
        {document.sections.map((section) => (
          <Section key={section.anchor} {...section} />
        ))}
      </article>
      <nav class="contents" aria-label="Contents">
        <p class="eyebrow">The written spec</p>
        {documents.map((other) => (
          <Fragment key={other.path}>
            <a href={root + other.path} aria-current={other === document ? "page" : undefined}>
              {other.title}
            </a>
            {other.sections
              .filter(({ depth }) => other === document && depth === 2)
              .map(({ anchor, heading }) => (
                <a key={anchor} class="inner" href={`#${anchor}`}>
                  {heading}
                </a>
              ))}
          </Fragment>
        ))}
      </nav>
    </div>
  );
  return { path: document.path, title: document.title, body };
}

function Section({ heading, depth, anchor, html }: SpecSection): VNode {
  const Heading = `h${depth}` as "h1";
  return (
    <section id={anchor}>
      <Heading>
        <a href={`#${anchor}`}>{heading}</a>
      </Heading>
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
