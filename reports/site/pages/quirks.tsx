import { areaOf } from "../../../model/clause-coverage.ts";
import { plural } from "../../../model/text.ts";
import { ClauseList, isQuirk, QUIRKS_LEAD } from "../clause-list.tsx";
import type { SuiteContent } from "../content.ts";
import { PageInParts } from "../contents.tsx";
import { Crumbs, type Page } from "../frame.tsx";
import { quirksPath, rootFrom } from "../paths.ts";

export function quirksPage({ suite, view, clauses, areas, covering }: SuiteContent): Page {
  const path = quirksPath(suite);
  const root = rootFrom(path);
  const quirks = clauses.filter(isQuirk);
  const parts = areas.map(({ name, title }) => {
    const own = quirks.filter(({ id }) => areaOf(id) === name);
    const body = <ClauseList clauses={own} covering={covering} root={root} />;
    return { anchor: name, heading: title, count: own.length, body };
  });
  const body = (
    <PageInParts parts={parts}>
      <Crumbs suite={suite} root={root} />
      <h1>{plural(quirks.length, "quirk")}</h1>
      <p class="quiet">
        {QUIRKS_LEAD} Those marked untestable cannot be shown through the protocol, so no run judges them.
      </p>
    </PageInParts>
  );
  return { path, title: `Quirks of ${view.title}`, body };
}
