import type { ComponentChildren, VNode } from "preact";

/** A page with its contents: beside it on a wide screen, and folded into a bar at the top of a narrow one. */
export function WithContents({ links, children }: { links: ComponentChildren; children: ComponentChildren }): VNode {
  const contents = (
    <nav class="contents" aria-label="Contents">
      {links}
    </nav>
  );
  return (
    <div class="with-contents">
      <details class="fold contents-bar" data-closes>
        <summary>Contents</summary>
        {contents}
      </details>
      {children}
      {contents}
    </div>
  );
}

export interface Part {
  anchor: string;
  heading: string;
  lead?: string;
  /** How many things it lists. A part with none is left out. */
  count: number;
  body: ComponentChildren;
}

/** A page made of a head and headed parts, which its contents list. */
export function PageInParts({ parts, children }: { parts: readonly Part[]; children: ComponentChildren }): VNode {
  const shown = parts.filter(({ count }) => count > 0);
  const links = shown.map(({ anchor, heading, count }) => (
    <a key={anchor} href={`#${anchor}`}>
      {heading} <small>{count}</small>
    </a>
  ));
  return (
    <WithContents links={links}>
      <div class="stack sections">
        <section class="stack">{children}</section>
        {shown.map(({ anchor, heading, lead, body }) => (
          <section key={anchor} id={anchor} class="stack">
            <div>
              <h2>{heading}</h2>
              {lead && <p class="quiet">{lead}</p>}
            </div>
            {body}
          </section>
        ))}
      </div>
    </WithContents>
  );
}
