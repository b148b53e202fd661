import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { globSync } from "glob";
import { expect, test } from "vitest";
import { CLI, ROOT, workspace } from "../cli/workspace.ts";

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);

/** A project that has installed ruleproof. */
function project() {
  const space = workspace({ "package.json": "{}", "node_modules/.bin/.keep": "" });
  space.write("node_modules/.bin/ruleproof", `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`);
  symlinkSync(ROOT, space.path("node_modules/ruleproof"));
  symlinkSync(join(ROOT, "examples"), space.path("examples"));
  const env = { PATH: [space.path("node_modules/.bin"), process.env.PATH].join(delimiter) };
  const shell = (line) =>
    execa(`chmod +x node_modules/.bin/ruleproof; ${line}`, {
      shell: true,
      cwd: space.folder,
      env,
      reject: false,
      all: true,
    });
  return { ...space, shell };
}

test("the README's commands work, in order", async () => {
  const lines = blocksOf("README.md", "sh")
    .flatMap((block) => block.split("\n"))
    .filter((line) => /^(npx )?ruleproof /.test(line));
  expect(lines.length).toBeGreaterThan(5);
  const { shell } = project();
  for (const line of lines) {
    const { exitCode, all } = await shell(line.replace(/^npx /, ""));
    expect(exitCode, `${line}\n${all}`).toBe(Number(line.match(/exits (\d)/)?.[1] ?? 0));
  }
}, 300_000);

test("the README's case is a bundled one, and passes", async () => {
  const { ruleproof, write } = project();
  const [shown] = blocksOf("README.md", "yaml");
  write("shown.yaml", `suite: baba\ncases:\n${shown}`);
  expect((await ruleproof("run", "shown.yaml")).exitCode).toBe(0);
  expect((await ruleproof("list", "--filter", shown.match(/id: (\S+)/)[1])).exitCode).toBe(0);
});

test("the whole case files in the guide pass", async () => {
  const { ruleproof, write } = project();
  const files = blocksOf("docs/writing-cases.md", "yaml").filter((block) => block.startsWith("suite:"));
  for (const [index, text] of files.entries()) write(`guide/${index}.yaml`, text.replace("rules/", "../rules/"));
  expect((await ruleproof("run", "guide")).stdout).toContain("Conforms: 4 of 4 passed");
});

test("the library's examples print what they say", async () => {
  const { shell, write } = project();
  write("examples.mjs", blocksOf("docs/library.md", "js").join("\n"));
  expect((await shell("NO_COLOR=1 FORCE_COLOR=0 node examples.mjs")).stdout).toBe(
    "{ name: 'baba', x: 1, y: 0, dir: 'right' }\nConforms",
  );
});

test("every link between pages leads somewhere", () => {
  const pages = globSync(["*.md", "{docs,cases,examples}/**/*.md"], { cwd: ROOT });
  const links = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, target]) => ({ page, target })),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter(({ page, target }) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
