import { join } from "node:path";
import { Command } from "commander";
import { plural, printable } from "../../model/text.ts";
import { writeGenerated } from "../files/generated.ts";
import { VERSION } from "../package.ts";

export const siteCommand: Command = new Command("site")
  .description("write the spec as a static site with playable cases, which works from disk")
  .requiredOption("--out <dir>", "the folder to write it to")
  .action(site);

async function site({ out }: { out: string }): Promise<void> {
  const [{ loadBundled }, { withEvidence }, { readPlainWords, readSpec }, { siteFiles }] = await Promise.all([
    import("../cases/bundled.ts"),
    import("../cases/evidence.ts"),
    import("../cases/spec.ts"),
    import("../../reports/site/site.tsx"),
  ]);
  const bundled = await loadBundled();
  const files = await siteFiles({
    ...bundled,
    cases: await withEvidence(bundled.cases),
    documents: readSpec(),
    plainWords: readPlainWords(),
    version: VERSION,
  });
  writeGenerated(out, files);
  console.log(printable(`Wrote ${plural(files.size, "file")} to ${out}: open ${join(out, "index.html")}`));
}
