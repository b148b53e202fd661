import type { VNode } from "preact";
import type { Clause } from "../../model/case.ts";
import { groupBy } from "../../model/collections.ts";
import type { Passage } from "../spec/passages.ts";
import { documentPath } from "./paths.ts";
import { passageHtml } from "./written-spec.ts";

interface PassagesProps {
  passages: readonly Passage[];
  clauses: ReadonlyMap<string, Clause>;
  root: string;
}

/** Quotations from the written spec, those of one section together. */
export function Passages({ passages, clauses, root }: PassagesProps): VNode {
  const sections = groupBy(passages, ({ suite, document, anchor }) => `${documentPath(suite, document)}#${anchor}`);
  return (
    <>
      {[...sections].map(([path, group]) => (
        <div key={path} class="panel prose">
          <p class="quiet">
            From the written spec: <a href={root + path}>{group[0]?.place}</a>
          </p>
          <div dangerouslySetInnerHTML={{ __html: group.map((passage) => passageHtml(passage, clauses)).join("") }} />
        </div>
      ))}
    </>
  );
}
