import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { inProcess } from "./in-process.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/harness/cli.js");

/** The arguments that name the fixture adapter with one fault. They go last. */
export function faulty(fault, suites?) {
  return [
    "--",
    process.execPath,
    join(ROOT, "test/fixtures/adapter.mjs"),
    fault,
    ...(suites ? [JSON.stringify(suites)] : []),
  ];
}

export function isAlive(pid) {
  try {
    return process.kill(Number.parseInt(pid, 10), 0);
  } catch {
    return false;
  }
}

/** An empty folder, which goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ruleproof-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * A folder of the test's own, holding the fixture cases and any other files. `ruleproof` runs a command line there, in
 * this process. `spawned` starts the built command, for what only a process shows: signals, pipes, and that it ends.
 */
export function workspace(files = {}) {
  const folder = scratchFolder();
  cpSync(join(ROOT, "test/fixtures/cases"), folder, { recursive: true });
  const path = (name) => join(folder, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const ruleproof = (...words) => inProcess(folder, [CLI, ...words.flat()]);
  const spawned = (...words) =>
    execa(process.execPath, [CLI, ...words.flat()], { cwd: folder, reject: false, all: true });
  const results = (out = "out") => JSON.parse(read(`${out}/results.json`));
  const statuses = (out = "out") => Object.fromEntries(results(out).cases.map(({ id, status }) => [id, status]));
  return { folder, path, read, write, has: (name) => existsSync(path(name)), ruleproof, spawned, results, statuses };
}

/** A file with a case for each noun, in which an object of that noun walks two tiles. */
export function walkers(...nouns) {
  const walker = (noun) => `
  - id: ${noun}
    title: A ${noun} that is YOU walks
    board: |
      ${noun} . .
      ${noun.toUpperCase()} IS YOU
    expect: { status: playing, board: ${noun} . . }
    steps:
      - { do: right, expect: { board: . ${noun} . } }
      - { do: right, expect: { board: . . ${noun} } }`;
  return `suite: baba\ncases:${nouns.map(walker).join("")}\n`;
}

/** An item of `cases:` for a file in a subfolder, which expects this of the hand that ann is dealt. */
export function dealt(id, ann) {
  return `\n  - { id: ${id}, title: Dealt, design: ../rules/singles.json, players: [ann, bob], expect: { hands: { ann: ${ann} } } }`;
}

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
