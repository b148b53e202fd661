import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { Results } from "../../model/results.ts";
import { verdictOf } from "../../model/verdict.ts";
import { withNarrations } from "../narration.ts";
import { engineLabel } from "../run-facts.ts";
import { readBundle } from "./bundles.ts";
import { htmlDocument, SealedHead } from "./document.tsx";
import { loadDrawings, Report } from "./report/report.tsx";

/**
 * The report as one file. It is drawn here too, so that it reads without scripts, which some CI systems strip.
 * The results ride along gzipped: playbacks repeat themselves, and base64 can hold no markup.
 */
export async function reportPage(run: Results): Promise<string> {
  const results = withNarrations(run);
  const script = readBundle("report.js");
  const scriptHash = createHash("sha256").update(script).digest("base64");
  return htmlDocument({
    title: `${verdictOf(results).headline}: ${engineLabel(results)} · ruleproof`,
    head: <SealedHead css={readBundle("report.css")} scriptHash={scriptHash} />,
    body: (
      <>
        <div id="report">
          <Report results={results} drawings={await loadDrawings()} />
        </div>
        <script id="results" type="text/plain">
          {gzipSync(JSON.stringify(results)).toString("base64")}
        </script>
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </>
    ),
  });
}
