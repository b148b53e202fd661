import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { globSync } from "glob";
import { Marked } from "marked";
import { expect, test } from "vitest";
import { sectionsIn } from "../../reports/spec/sections.ts";
import { CLI, ROOT, workspace } from "../cli/workspace.ts";

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);

const MANUAL = globSync(["README.md", "docs/*.md"], { cwd: ROOT, posix: true });

/** Where a page's links and pictures lead, apart from the web. What only looks like a link, in code, is left out. */
function linksOf(page) {
  const targets = [];
  const marked = new Marked();
  marked.walkTokens(marked.lexer(textOf(page)), (token) => {
    if (token.type === "link" || token.type === "image") targets.push(token.href);
  });
  return targets.filter((target) => !/^https?:/.test(target));
}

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
    .filter((line) => line.startsWith("ruleproof "));
  expect(lines.length).toBeGreaterThan(5);
  const { shell } = project();
  for (const line of lines) {
    // A few cases show that a command works, in a fraction of the time.
    const { exitCode, all } = await shell(line.replace(/^ruleproof run/, "$& --filter 'baba/first-rung/you-*'"));
    expect(exitCode, `${line}\n${all}`).toBe(Number(line.match(/exits (\d)/)?.[1] ?? 0));
  }
});

test("every command in the manual has the options that it is given there", async () => {
  const lines = MANUAL.flatMap((page) => [...textOf(page).matchAll(/(?:^|`|\$ )ruleproof ([a-z-]+)([^`#\n]*)/gm)]);
  const uses = lines.flatMap(([, command, rest]) => (rest.match(/--[a-z-]+/g) ?? []).map((flag) => [command, flag]));
  expect(uses.length).toBeGreaterThan(50);
  const { ruleproof } = project();
  for (const command of new Set(uses.map(([name]) => name))) {
    const { stdout } = await ruleproof(command, "--help");
    for (const [, flag] of uses.filter(([name]) => name === command)) expect(stdout, command).toContain(`${flag} `);
  }
});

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

test("each of the library's examples prints what its comment says", async () => {
  const { shell, write } = project();
  const examples = blocksOf("docs/library.md", "js");
  expect(examples.length).toBeGreaterThan(1);
  for (const code of examples) {
    write("example.mjs", code);
    const { all } = await shell("NO_COLOR=1 FORCE_COLOR=0 node example.mjs");
    expect(all).toBe(code.match(/console\.log.* \/\/ (.*)/)[1]);
  }
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  const pages = globSync(["*.md", "{answers,docs,cases,examples}/**/*.md"], { cwd: ROOT });
  const links = pages.flatMap((page) => linksOf(page).map((target) => ({ page, target })));
  expect(links.length).toBeGreaterThan(100);
  const isBroken = ({ page, target }) => {
    const [path, anchor] = target.split("#");
    const file = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, file))) return true;
    return anchor !== undefined && !sectionsIn(textOf(file)).some((section) => section.anchor === anchor);
  };
  expect(links.filter(isBroken)).toEqual([]);
});

test("the README's table lists every page", () => {
  const table = textOf("README.md").split("## Manual")[1];
  expect(MANUAL.filter((page) => page !== "README.md" && !table.includes(`](${page})`))).toEqual([]);
});
