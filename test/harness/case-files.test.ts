import { describe, expect, test } from "vitest";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { pack, unpack } from "../../harness/cases/packing.ts";
import { run } from "../../harness/index.ts";
import { utf16, walkers, workspace } from "../cli/workspace.ts";

async function mistakesIn(content, files = {}) {
  const { path } = workspace({ "c.yaml": content, ...files });
  const error = await loadCaseFiles([path("c.yaml")]).then(
    () => ({ mistakes: [] }),
    (thrown) => thrown,
  );
  return error.mistakes?.map(({ line, problem, fix }) => `${line}: ${problem} / ${fix}`) ?? [error.message];
}

const baba = (body) => `suite: baba\ncases:\n  - id: a\n    title: t\n${body.replace(/^/gm, "    ")}\n`;
const cards = (body) => baba(`design: rules/singles.json\nplayers: [ann]\n${body}`).replace("baba", "cards");
const PLAYING = "expect: { status: playing }";

describe("a mistake is told with its line, cause and fix", () => {
  test.each([
    [baba("board: baba"), /^3: the case expects nothing/],
    [baba("board: baba\nexpect: {}"), /^6: .*name at least one field/],
    [baba("board: baba\nsteps: [{ do: up }]"), /expects nothing/],
    [baba(`board: baba\nexpcet: {}`), /^6: unknown key "expcet" \/ did you mean "expect"\?/],
    [baba("board: baba\nexpect: { staus: won }"), /did you mean "status"/],
    [baba("board: baba\nexpect: { status: win }"), /did you mean "won"/],
    [baba("board: baba\nexpect: { rules: { $includes: [] } }"), /"\$includes" is empty/],
    [baba("board: baba\nexpect: { rules: { $include: [a] } }"), /did you mean "\$includes"/],
    [baba("board: baba\nexpect: { rules: { $absent: true, $length: 1 } }"), /use one operator/],
    [baba("board: baba\nerror: unsupported"), /"error" cannot be "unsupported"/],
    [baba(`board: baba\nsteps:\n  - do: rihgt\n    ${PLAYING}`), /^7: .*did you mean "right"/],
    [baba(`board: baba\nsteps:\n  - ${PLAYING}`), /^7: "do" is missing/],
    [baba(`covers: [baba.pull.sandwhich]\nboard: baba\n${PLAYING}`), /^5: unknown clause.*"baba.pull.sandwich"/],
    [baba(`board: |\n  baba .\n\n  BABA\n${PLAYING}`), /^8: this row has 1 cells?, but the first has 2/],
    [baba(`board: |\n  .\n  Baba\n${PLAYING}`), /^7: "Baba" .* could be text or an object/],
    [baba(`board: |\n  BABA IS YUO\n${PLAYING}`), /^6: YUO is not a word/],
    [baba(`board: |\n  BABA is YOU\n${PLAYING}`), /write IS/],
    [baba(`board: baba _\n${PLAYING}`), /"_" is not a name \/ write "\." for an empty tile/],
    [baba(`board: baba --\n${PLAYING}`), /"--" is not a name/],
    [baba(`board: BABA IS HOLD\n${PLAYING}`), /HOLD is a word of version 480 alone/],
    [baba(`board:\n  baba\n  rock\n${PLAYING}`), /joins the rows/],
    [baba(`board: >\n  baba\n  rock\n${PLAYING}`), /joins the rows/],
    [baba("board: baba .\nexpect: { board: baba }"), /this board is 1 by 1 tiles, but the case's is 2 by 1/],
    [baba(`board: baba\nerror: malformed-setup\n${PLAYING}`), /a start that fails has no state/],
    [walkers("baba", "baba"), /the id "baba" is already used at .*c.yaml:3/],
    [cards("expect: { pending_action: { id: 3 } }"), /"id" must be text.*put it in quotes/],
    [cards("expect: { hands: { ann: { $lenght: 1 } } }"), /did you mean "\$length"/],
    [cards("error: does-not-beet"), /did you mean "does-not-beat"/],
    [cards("error: no-players").replace("singles", "gone"), /^5: the design cannot be read: .*no such file/],
    ["suite: baba\ncases:\n\t- id: a\n", /^3: .*indent with spaces/],
    ["suite: baba\nsuite: cards\n", /^2: .*keep one of the two/],
    ['design:\n  1: a\n  "1": b\n', /^3: the key "1" is repeated/],
    ["suite: baba\n<<<<<<< HEAD\ncases: []\n", /^2: .*resolve the merge conflict/],
    ["suite: baba\n---\nsuite: cards\n", /^2: a second YAML document/],
    ["suite: baba\ncases: []\n", /"cases" is empty/],
    ["", /the file must be a map/],
  ])("%#", async (content, told) => {
    expect(await mistakesIn(content)).toContainEqual(expect.stringMatching(told));
  });

  test("a rule file's own mistake has its own line", async () => {
    const [mistake] = await mistakesIn(cards("error: no-players"), { "rules/singles.json": '{\n"classes": {},\n}' });
    expect(mistake).toMatch(/singles.json:3: this is not JSON/);
  });

  test("all of a file's mistakes come together", async () => {
    const content = walkers("baba", "keke", "rock")
      .replace("title", "titel")
      .replace("KEKE", "Keke")
      .replace("id: rock", "id: rock\n    covers: [x]");
    expect((await mistakesIn(content)).map((mistake) => Number.parseInt(mistake, 10))).toEqual([3, 4, 16, 22]);
  });
});

describe("past a limit, a file is refused", () => {
  const bomb = (item) =>
    Array.from({ length: 12 }, (_, i) => `a${i}: &a${i} ${item(i ? `*a${i - 1}` : "{x: 1}")}`).join("\n");
  test.each([
    ["size", " ".repeat(9 << 20), /over 8 MB/],
    ["nesting", "[".repeat(1 << 20), /nests deeper than 100/],
    ["aliases within aliases", bomb((alias) => `[${Array(9).fill(alias)}]`), /aliases expand past/],
    ["merges within merges", bomb((alias) => `{<<: [${Array(9).fill(alias)}]}`), /aliases expand past/],
    ["an alias of itself", "a: &a [*a]", /no finished anchor/],
    ["aliases", `a: &a 1\nb: [${Array(6000).fill("*a")}]`, /over 5000 aliases/],
    ["board", baba(`board: ${". ".repeat(300)}\n${PLAYING}`), /over 256 tiles/],
    ["objects", baba(`board: rock*999999999999\n${PLAYING}`), /over 20000 objects/],
    ["steps", baba(`board: baba\n${PLAYING}\nsteps: [{ do: [${Array(10_001).fill("up")}] }]`), /limit of 10000/],
    ["steps, before the rest is parsed", `steps:\n${"- do: up\n".repeat(10_002)}"`, /^1: .*over 10000 steps/],
    ["steps in all", baba(`board: baba\nsteps: [&a { do: [${Array(6000).fill("up")}] }, *a]`), /over 10000 steps/],
    ["values", `a: 1\nb: [${"1,".repeat(1e6)}]`, /^2: .*over 500000 keys and values/],
    [
      "objects in all",
      baba(`board: ".\\nrock*20000"\nsteps: [${Array(100).fill("{ do: up, expect: { board: . } }")}]`),
      /over 1000000 objects/,
    ],
  ])("%s", async (_limit, content, told) => {
    expect(await mistakesIn(content)).toEqual([expect.stringMatching(told)]);
  });
});

describe("a file as people save it loads as the clean one does", () => {
  test.each([
    ["a BOM", (text) => `\ufeff${text}`],
    ["UTF-16LE", utf16],
    ["UTF-16BE", (text) => utf16(text).swap16()],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["blank lines", (text) => text.replaceAll("\n", "\n\n")],
    ["tabs in a board", (text) => text.replace(/(?<=[\w.]) {2,}(?=[\w.])/g, "\t")],
    [
      "capitals",
      (text) =>
        text.replace(/(?<=(do|status|error|suite): )[\w-]+|(?<=baba:)\w+|baba is you/g, (word) => word.toUpperCase()),
    ],
  ])("%s", async (_name, save) => {
    const { path, read, write } = workspace();
    const names = ["baba.yaml", "cards.yaml", "rules/singles.json"];
    expect(save(read("baba.yaml"))).not.toEqual(read("baba.yaml"));
    for (const name of names) write(`我的 cases/${name.replace(".yaml", ".YML")}`, save(read(name)));
    const [clean, saved] = [
      await run({ paths: names.slice(0, 2).map(path) }),
      await run({ paths: [path("我的 cases")] }),
    ];
    expect(saved.cases).toHaveLength(4);
    expect(saved.suiteHash).toBe(clean.suiteHash);
  });
});

test("a rule in an envelope gives its name and count, and a patch may use any name", async () => {
  const { path, read, write } = workspace({
    "c.yaml": cards("patch: { constructor: { a: 1 }, end_flow: null }\nerror: missing-entry-node"),
  });
  write(
    "rules/singles.json",
    `{"meta": {"name": "Singles", "playerCount": 4}, "design": ${read("rules/singles.json")}}`,
  );
  const [{ setup }] = (await loadCaseFiles([path("c.yaml")])).cases;
  expect(setup).toMatchObject({ name: "Singles", player_count: 4, design: { constructor: { a: 1 } } });
  expect(Object.keys(setup.design)).toEqual(["classes", "cardsets", "match_flow", "constructor"]);
});

test("a file's own quirk clause makes a quirk case, and is counted", async () => {
  const content = `clauses: [{ id: my.odd.thing, kind: quirk, statement: It is odd. }]\n${baba(`covers: [my.odd.thing]\nboard: baba\n${PLAYING}`)}`;
  const { cases, clauses } = await run({ paths: [workspace({ "c.yaml": content }).path("c.yaml")] });
  expect([cases[0].kind, clauses.map(({ id }) => id)]).toEqual(["quirk", ["my.odd.thing"]]);
});

test("a pack of cases, as the build stores it, gives the same cases back", async () => {
  const odd = baba("setup: null\nerror: malformed-setup");
  const { path } = workspace({ "odd.yaml": odd, "both.yaml": `versions: [448, 480]\n${walkers("keke")}` });
  const { cases } = await loadCaseFiles(["odd.yaml", "both.yaml", "cards.yaml"].map(path));
  expect(unpack(JSON.parse(JSON.stringify(pack(cases))))).toEqual(cases);
});
