import { GENERATED_MARK } from "../../model/text.ts";
import { readBundle } from "../html/bundles.ts";
import { type Content, contentOf, type SiteSource, type SuiteContent } from "./content.ts";
import { type Page, sitePage } from "./frame.tsx";
import { changesPage } from "./pages/changes.tsx";
import { clausePage } from "./pages/clause.tsx";
import { homePage } from "./pages/home.tsx";
import { quirksPage } from "./pages/quirks.tsx";
import { specPage } from "./pages/spec.tsx";
import { suitePage } from "./pages/suite.tsx";
import { playgroundPage, searchPage } from "./pages/tools.tsx";
import { topicPage } from "./pages/topic.tsx";
import { searchEntries } from "./search-entries.ts";

/** Every file of the spec site, by its path. */
export async function siteFiles(source: SiteSource): Promise<Map<string, string>> {
  const content = await contentOf(source);
  const pages = [homePage(content), searchPage(), ...content.suites.flatMap((suite) => pagesOf(suite, content))];
  const statements = Object.fromEntries(source.clauses.map(({ id, statement }) => [id, statement]));
  const assets = {
    "assets/site.css": readBundle("site.css"),
    "assets/site.js": `window.statements = ${JSON.stringify(statements)};\n${readBundle("site.js")}`,
    // A script and not JSON, since a page opened from disk may not fetch.
    "assets/search-entries.js": `window.searchEntries = ${JSON.stringify(searchEntries(content))};\n`,
  };
  return new Map([
    ...pages.map((page) => [page.path, sitePage(page, content)] as const),
    ...Object.entries(assets).map(([path, text]) => [path, `/* ${GENERATED_MARK} */\n${text}`] as const),
  ]);
}

function pagesOf(suite: SuiteContent, content: Content): Page[] {
  return [
    suitePage(suite),
    quirksPage(suite),
    ...(suite.versions.length > 1 ? [changesPage(suite)] : []),
    ...[...suite.areas, ...suite.words].map((topic) => topicPage(topic, suite, content)),
    ...suite.documents.map((document) => specPage(document, suite)),
    ...suite.clauses.map((clause) => clausePage(clause, suite, content)),
    ...(suite.playable.Playground ? [playgroundPage(suite)] : []),
  ];
}
