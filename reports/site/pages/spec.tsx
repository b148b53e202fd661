import { Fragment, type VNode } from "preact";
import type { SuiteContent } from "../content.ts";
import { WithContents } from "../contents.tsx";
import { Crumbs, type Page } from "../frame.tsx";
import { rootFrom } from "../paths.ts";
import type { SpecDocument, SpecSection } from "../written-spec.ts";

export function specPage(document: SpecDocument, { suite, documents }: SuiteContent): Page {
  const root = rootFrom(document.path);
  const links = documents.map((other) => (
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
  ));
  const body = (
    <WithContents links={links}>
      <article class="prose">
        <Crumbs suite={suite} root={root}>
          / The written spec
        </Crumbs>
        {document.sections.map((section) => (
          <Section key={section.anchor} {...section} />
        ))}
      </article>
    </WithContents>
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
