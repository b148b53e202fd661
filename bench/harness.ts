/** What the command line costs, in units of a bare start of Node, and how that grows with its input. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { CASES_ROOT, PACKAGE_ROOT } from "../harness/package.ts";
import { GROWTH_TARGET, median, report } from "./measure.ts";

const CLI = join(PACKAGE_ROOT, "dist/harness/cli.js");
const ROUNDS = 7;
const SMALL_ENGINE = [
  ["--words", "is,you,win,push,stop,sink,defeat"],
  ["--actions", "up,down,left,right"],
  ["--lacks", "transform,stacked-setup,stacked-text,setup-facing,id-order"],
  ["--extras", "none"],
].flat();
const folder = mkdtempSync(join(tmpdir(), "ruleproof-bench-"));

/** Throws unless the process exits 0, so that a run that judged nothing cannot pass for a quick one. */
function node(...words: string[]): string {
  return execFileSync(process.execPath, words, { encoding: "utf8" });
}

function timeOf(words: readonly string[]): number {
  const begin = performance.now();
  node(...words);
  return performance.now() - begin;
}

/** The two take turns, so that a busy spell slows both. */
function ratioOf(one: readonly string[], other: readonly string[]): number {
  return median(Array.from({ length: ROUNDS }, () => timeOf(one) / timeOf(other)));
}

function running(name: string, content: string | Uint8Array): string[] {
  writeFileSync(join(folder, name), content);
  return [CLI, "run", join(folder, name)];
}

function caseFile({ cases = 1, steps = 1, rows = 0 }: { cases?: number; steps?: number; rows?: number }): string {
  const board = ["baba . . . . . . . . .", "BABA IS YOU . . . . . . .", ...Array(rows).fill("rock ".repeat(10))];
  const text = (id: number): string[] => [
    `  - id: case-${id}`,
    "    title: Baba walks",
    "    board: |",
    ...board.map((row) => `      ${row}`),
    "    steps:",
    ...Array.from(
      { length: steps },
      (_, step) => `      - { do: ${step % 2 ? "left" : "right"}, expect: { status: playing } }`,
    ),
  ];
  return ["suite: baba", "cases:", ...Array.from({ length: cases }, (_, id) => text(id)).flat()].join("\n");
}

function recordings(copies: number): Uint8Array {
  const text = gunzipSync(readFileSync(join(CASES_ROOT, "baba/recorded/mixed.jsonl.gz"))).toString();
  const copy = (index: number): string => text.replaceAll('{"id":"', `{"id":"${index}-`);
  return gzipSync(Array.from({ length: copies }, (_, index) => copy(index)).join(""), { level: 1 });
}

function peakMemory(words: readonly string[]): number {
  const probe = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";
  return Number(
    node("--import", probe, ...words)
      .trim()
      .split("\n")
      .at(-1),
  );
}

try {
  const bare = ["-e", "0"];
  const ids = node(CLI, "list", "--versions", "448")
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[0] ?? "");
  console.log(`ruleproof run, against a bare node -e 0 (median of ${ROUNDS})`);
  report(`all ${ids.length} YAML cases of 448 and cards`, ratioOf([CLI, "run", "--versions", "448"], bare), 25);
  report("one case, by --filter", ratioOf([CLI, "run", "--filter", ids[0] ?? ""], bare), 8);

  const whole = [CLI, "run", "--recorded", "--suite", "baba", "--versions", "448"];
  console.log("ruleproof run --recorded, against the whole of Baba 448");
  report("an engine of seven words, which skips nearly all", ratioOf([...whole, ...SMALL_ENGINE], whole), 0.3);

  console.log("ruleproof run, with ten times the input");
  for (const [part, few] of Object.entries({ cases: 500, steps: 1000, rows: 19 })) {
    const [small, large] = [few, few * 10].map((count) =>
      running(`${part}-${count}.yaml`, caseFile({ ...(part === "rows" && { cases: 100 }), [part]: count })),
    );
    report(
      `time for ten times the ${part === "rows" ? "objects" : part}`,
      ratioOf(large ?? [], small ?? []),
      GROWTH_TARGET,
    );
  }
  const [some, many] = [running("some.jsonl.gz", recordings(3)), running("many.jsonl.gz", recordings(30))];
  report("peak memory for ten times the recordings", peakMemory(many) / peakMemory(some), 1.25);
} finally {
  rmSync(folder, { recursive: true });
}
