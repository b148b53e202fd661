import { Readable } from "node:stream";
import { Command } from "commander";
import { expect, test } from "vitest";
import { listOf, oneOf } from "../../harness/commands/options.ts";
import { writeReports } from "../../harness/commands/output.ts";
import { refuseSlips } from "../../harness/commands/strict.ts";
import { referenceEngine, run, serve } from "../../harness/index.ts";
import { workspace } from "../cli/workspace.ts";

test("words after -- are refused by a command that takes no engine", () => {
  const parse = (command) =>
    refuseSlips(command.action(() => {}))
      .setOptionValue("afterDashes", ["./engine"])
      .parse([], { from: "user" });
  expect(() => parse(new Command("report"))).toThrow("`ruleproof report` takes no adapter after --");
  expect(() => parse(new Command("run").option("--adapter <command>"))).not.toThrow();
});

test("an option without its value does not swallow the next", () => {
  const command = refuseSlips(new Command().option("--out <dir>").option("--adapter <command>"));
  expect(() => command.parse(["--out", "--adapter=./engine"], { from: "user" })).toThrow("--out has no value");
});

test("--version after a command is a slip for --versions, and no green run", async () => {
  expect(await workspace().ruleproof("run", "baba.yaml", "--version", "480")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Did you mean --versions?"),
  });
});

test("a list may come in parts, with commas or spaces", () => {
  const command = new Command().option("--versions <list>", "", listOf(oneOf(["448", "480"])));
  command.parse(["--versions", "448, 480", "--versions", "448"], { from: "user" });
  expect(command.opts().versions).toEqual(["448", "480", "448"]);
});

test("a baseline, results and a case file are each named when given as another", async () => {
  const { path, folder } = workspace();
  const [paths, baseline, results] = [[path("baba.yaml")], path("known.yaml"), path("out/results.json")];
  await writeReports(path("out"), await run({ paths, baseline, updateBaseline: true }));
  await expect(run({ paths: [folder], baseline })).rejects.toThrow("known.yaml:1: this is a baseline, not a case file");
  await expect(run({ paths: [results] })).rejects.toThrow("results.json:1: this is a file of results, not a case file");
  await expect(run({ paths, baseline: results })).rejects.toThrow("this is a file of results, not a baseline");
  await expect(run({ paths, baseline: paths[0] })).rejects.toThrow("this is a case file, not a baseline");
});

test("serve refuses a request that nests too deep, and reads on", async () => {
  const replies = [];
  const input = Readable.from([`${"[".repeat(2 << 20)}\n{"op":"step","action":"up"}\n`], { objectMode: false });
  await serve(referenceEngine(), input, { write: (line) => replies.push(JSON.parse(line).error) });
  expect(replies).toMatchObject([{ message: expect.stringContaining("nests deeper") }, { code: "no-game" }]);
});
