import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { writeGenerated } from "../../harness/files/generated.ts";
import { readText } from "../../harness/files/read.ts";
import { readResults } from "../../harness/files/results.ts";
import { writeAtomically } from "../../harness/files/write.ts";
import { YamlFile } from "../../harness/files/yaml.ts";
import { run } from "../../harness/index.ts";
import { LIMITS } from "../../harness/limits.ts";
import { utf16, workspace } from "../cli/workspace.ts";

const recording = (id) =>
  `{"id":"${id}","suite":"baba","setup":{"width":1,"height":1,"objects":[]},"start":{"state":{"bonus":false}},"steps":[]}\n`;

describe("bytes that are no text are refused by file and line", () => {
  test.each([
    ["Latin-1", Buffer.from("a\nb\ncaf\u00e9\n", "latin1")],
    ["UTF-8 cut short", Buffer.from("a\nb\n点").subarray(0, -1)],
    ["UTF-16 without its mark", Buffer.concat([Buffer.from("a\nb\n"), Buffer.from("c", "utf16le")])],
    ["half a UTF-16 pair", utf16("a\nb\n\ud800x")],
  ])("%s", (_name, bytes) => {
    expect(() => readText(workspace({ f: bytes }).path("f"))).toThrow(/f:3: this line is not UTF-8/);
  });

  test("in a rule that a case names", async () => {
    const { path } = workspace({ "rules/singles.json": Buffer.from('{\n"\xb5\xe3\xca\xfd": 1}', "latin1") });
    await expect(run({ paths: [path("cards.yaml")] })).rejects.toThrow("singles.json:2: this line is not UTF-8");
  });

  test("in a recording, far into the file", async () => {
    const bytes = Buffer.concat([
      Buffer.from(`${" ".repeat(99)}\n`.repeat(3000)),
      Buffer.from(recording("\xe9"), "latin1"),
    ]);
    const { path } = workspace({ "r.jsonl": bytes, "r.jsonl.gz": gzipSync(bytes) });
    for (const name of ["r.jsonl", "r.jsonl.gz"])
      await expect(run({ paths: [path(name)] })).rejects.toThrow(`${name}:3001: this line is not UTF-8`);
  });
});

test("recordings may be UTF-16, as a PowerShell redirect saves them", async () => {
  const { path } = workspace({ "r.jsonl": utf16((recording("点") + recording("b")).replaceAll("\n", "\r\n")) });
  expect((await run({ paths: [path("r.jsonl")] })).cases.map(({ id }) => id)).toEqual(["点", "b"]);
});

test.each([
  ["r.jsonl", ""],
  ["r.jsonl", "\ufeff \n\n"],
  ["r.jsonl.gz", gzipSync("")],
  ["r.jsonl.gz", ""],
])("an empty %s is an error, even beside cases that pass (%#)", async (name, content) => {
  const { path } = workspace({ [name]: content });
  await expect(run({ paths: [path("baba.yaml"), path(name)] })).rejects.toThrow(`${name}:1: `);
});

test.each([
  ["as a list", `[\n${recording("a")}]`, "no list around them"],
  ["as a list on one line", `[${recording("a").trim()}]`, "no list around them"],
  ["over several lines", JSON.stringify(JSON.parse(recording("a")), null, 2), "on one line"],
  ["with commas between", recording("a").replace("\n", ",\n"), "no comma between"],
  ["with a comment", `// mine\n${recording("a")}`, "remove the comment"],
  ["in a fence", `\`\`\`json\n${recording("a")}`, "remove the Markdown fence"],
  ["with CR between", (recording("a") + recording("b")).replaceAll("\n", "\r"), "LF or CRLF"],
])("recordings %s are refused with the cause", async (_how, content, fix) => {
  const { path } = workspace({ "r.jsonl": content });
  await expect(run({ paths: [path("r.jsonl")] })).rejects.toThrow(new RegExp(`r.jsonl:1: .*\n  fix: .*${fix}`));
});

test.each([
  [" \n", ":1: the file is empty"],
  ['{\n"a": NaN}', ":2: this is not JSON: invalid symbol at NaN"],
  ["```json\n{}\n```", "remove the Markdown fence"],
  ['{\n<<<<<<< HEAD\n"a": 1}', "resolve the merge conflict"],
  ['{"a"：1}', "full-width colon"],
  ['{\n"format": 1,\n"ruleproof": 7}', ":3: these are not ruleproof's results: ruleproof"],
])("the JSON file %j is refused with its line and cause", (content, told) => {
  expect(() => readResults(workspace({ "r.json": content }).path("r.json"))).toThrow(told);
});

test.each(["- ", "? ", ":\n", "\n", "&a "])("YAML's %j counts toward the limit", (item) => {
  expect(() => new YamlFile("c.yaml", `a: b\n${item.repeat(LIMITS.yamlItems + 1)}`)).toThrow(
    `over ${LIMITS.yamlItems}`,
  );
});

describe.skipIf(process.platform === "win32")("a writer", () => {
  test.each([
    ["a pipe", (file) => execFileSync("mkfifo", [`${file}2`]) && symlinkSync(`${file}2`, file), "not a plain file"],
    ["a read-only file", (file) => writeAtomically(new Map([[file, "old"]])) ?? chmodSync(file, 0o444), "read-only"],
    ["a ring of links", (file) => symlinkSync(file, file), "cannot write"],
  ])("refuses %s, and then writes no other file", (_name, make, told) => {
    const { path, folder } = workspace();
    make(path("f"));
    const [before, names] = [lstatSync(path("f")), readdirSync(folder)];
    expect(() =>
      writeAtomically(
        new Map([
          [path("first"), "new"],
          [path("f"), "new"],
        ]),
      ),
    ).toThrow(told);
    expect([lstatSync(path("f")).ino, readdirSync(folder)]).toEqual([before.ino, names]);
  });

  test("writes through a link that leads nowhere yet, but a report does not", () => {
    const { path, read, folder } = workspace();
    symlinkSync("rules/new.txt", path("link"));
    expect(() => writeGenerated(folder, new Map([["link", "report"]]))).toThrow("will not replace it");
    writeAtomically(new Map([[path("link"), "text"]]));
    expect([lstatSync(path("link")).isSymbolicLink(), read("rules/new.txt")]).toEqual([true, "text"]);
  });
});
