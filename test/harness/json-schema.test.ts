import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchema } from "../../harness/cases/json-schema.ts";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { YamlFile } from "../../harness/files/yaml.ts";
import { ROOT } from "../cli/workspace.ts";

const accepts = new Ajv({ strict: false }).compile(await jsonSchema());

/** The mistakes that docs/writing-cases.md leaves to `validate`: those of meaning, and not of shape. */
const BEYOND_A_SCHEMA =
  /board is|row has|not a (tile|word|name)|is an object, not|mixes capitals|role is expected|not in the border|clause|not a quirk|holds only in|already used|cannot be read|cannot fail/;

async function loads(file) {
  const { mistakes = [] } = await loadCaseFiles([new YamlFile("c.yaml", JSON.stringify(file))]).catch((error) => {
    if (!error.mistakes) throw error;
    return error;
  });
  if (mistakes.length === 0) return true;
  return mistakes.every(({ problem }) => BEYOND_A_SCHEMA.test(problem)) ? undefined : false;
}

const FILES = [
  `{ suite: baba, versions: [448, 480], clauses: [{ id: my.rule, kind: rule, statement: S, versions: [448] }], cases: [
    { id: a, title: A, note: N, covers: [my.rule], advisory: false, unreported: [rules], vocabulary: [zorp], board: rock,
      steps: [{ do: [up, wait], expect: { board: rock, border: [{ name: rock, x: -1, y: 0, dir: up }] },
        expect@480: { status: { $oneOf: [won] }, level: { x: 1 }, rules: { $includes: [rock is win], $length: 2 } } }] }] }`,
  `{ suite: baba, cases: [
    { id: a, title: A, setup: { version: "480" }, expect@480: { $oneOf: [{ bonus: true, border: [] }] } },
    { id: b, title: B, versions: [448], setup: 1, error: malformed-setup },
    { id: c, title: C, board: rock, steps: [{ do: 1, error: malformed-action }] }] }`,
  `{ suite: cards, cases: [
    { id: a, title: A, design: {}, patch: {}, players: [ann], name: N, player_count: 1,
      expect: { table: { $exact: { pot: 1 } }, hands: { ann: [card_1, { properties: { rank: { $oneOf: [1] } } }] } },
      steps: [{ do: { player: ann, cards: [], choice: 1 }, error: cannot-pass, expect: { pending_action: { options: [] } } }] }] }`,
].map((text) => parse(text));

const VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  480,
  "",
  " ",
  "up",
  " Up ",
  "won",
  "480",
  [],
  [480],
  ["up"],
  {},
  { $absent: true },
];
const KEYS =
  "expect expect@448 expect@480 error steps setup board objects border versions design $length $absent x".split(" ");
const ADDED = [...VALUES, { bonus: true }, "malformed-setup", "rock"];

/** Every file that differs from one by a value replaced, a key dropped or a word in capitals. */
function* nearValues(value) {
  yield* VALUES;
  if (typeof value === "string") yield ` ${value.toUpperCase()}`;
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    const { [key]: inner, ...rest } = value;
    yield Array.isArray(value) ? Object.values(rest) : rest;
    for (const near of nearValues(inner))
      yield Array.isArray(value) ? value.with(key, near) : { ...value, [key]: near };
  }
}

function* withKeyAdded(value) {
  if (typeof value !== "object" || value === null) return;
  if (!Array.isArray(value)) for (const key of KEYS) for (const added of ADDED) yield { ...value, [key]: added };
  for (const key of Object.keys(value))
    for (const near of withKeyAdded(value[key]))
      yield Array.isArray(value) ? value.with(key, near) : { ...value, [key]: near };
}

test("the JSON Schema and the loader agree on good files and on files that are nearly good", async () => {
  const near = FILES.flatMap((file) => [...nearValues(file), ...withKeyAdded(file)]);
  const tried = [
    ...FILES,
    ...fc.sample(fc.shuffledSubarray(near, { minLength: 1000, maxLength: 1000 }), { seed: 1, numRuns: 1 })[0],
  ];
  const verdicts = [];
  for (const file of tried)
    verdicts.push({ file: JSON.stringify(file), loader: await loads(file), schema: accepts(file) });
  expect(verdicts.filter(({ loader, schema }) => loader === !schema).slice(0, 5)).toEqual([]);
  expect(verdicts.slice(0, FILES.length).map(({ loader }) => loader)).toEqual([true, true, true]);
  expect(verdicts.filter(({ loader }) => loader).length).toBeGreaterThan(50);
});

test.each(["baba.yaml", "cards.yaml"])("it accepts the sample %s", (name) => {
  expect(accepts(parse(readFileSync(`${ROOT}/test/fixtures/cases/${name}`, "utf8")))).toBe(true);
});
