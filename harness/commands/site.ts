import { basename, join } from "node:path";
import { Command } from "commander";
import { plural, printable } from "../../model/text.ts";
import { writeOutput } from "../files/write.ts";
import { CASES_ROOT, VERSION } from "../package.ts";
import { notBlank } from "./options.ts";

export const siteCommand: Command = new Command("site")
  .description("write the spec as a static site with playable cases, which works from disk")
  .requiredOption("--out <dir>", "the folder to write it to", notBlank)
  .action(site);

async function site({ out }: { out: string }): Promise<void> {
  const [{ globSync }, { loadBundled }, { readText }, { siteFiles }] = await Promise.all([
    import("glob"),
    import("../cases/bundled.ts"),
    import("../files/read.ts"),
    import("../../reports/site/site.tsx"),
  ]);
  const documents = globSync("*/spec/*.md", { cwd: CASES_ROOT, posix: true })
    .sort()
    .map((file) => ({
      suite: file.slice(0, file.indexOf("/")),
      name: basename(file, ".md"),
      markdown: readText(join(CASES_ROOT, file)),
    }));
  const files = await siteFiles({ ...(await loadBundled()), documents, version: VERSION });
  writeOutput(out, files);
  console.log(printable(`Wrote ${plural(files.size, "file")} to ${out}: open ${join(out, "index.html")}`));
}
