import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledRecordings } from "../../harness/cases/bundled-recordings.ts";
import { loadCaseFiles } from "../../harness/cases/load.ts";
import { readRecordings } from "../../harness/cases/recordings.ts";
import { vacuousParts } from "../../harness/cases/vacuous.ts";
import { YamlFile } from "../../harness/files/yaml.ts";
import { authoringOf } from "../../harness/suites/index.ts";
import { scenarioOf } from "../../model/case.ts";
import { compareState } from "../../model/judge.ts";
import { suiteNamed } from "../../model/suites.ts";
import { ROOT } from "../cli/workspace.ts";

const DESIGN = JSON.stringify(JSON.parse(readFileSync(`${ROOT}/test/fixtures/cases/rules/singles.json`, "utf8")));
const SETUPS = {
  baba: 'board: "baba zorp .\\nBABA IS YOU", steps: [{ do: right, expect: EXPECTATION }]',
  cards: `design: ${DESIGN}, players: [ann, bob], expect: EXPECTATION`,
};

async function load(suite, expectation) {
  const keys = SETUPS[suite].replace("EXPECTATION", () => expectation);
  const text = `suite: ${suite}\ncases:\n  - { id: a, title: A, ${keys} }`;
  return (await loadCaseFiles([new YamlFile("c.yaml", text)])).cases[0];
}

describe("an expectation that cannot fail is refused", () => {
  test.each([
    ["{ border: [] }", 'comes without "board"'],
    ["{ $oneOf: [{ status: won }, { border: [] }] }", 'comes without "board"'],
    ["{ objects: { $excludes: [{ name: BABA, x: 0, y: 1 }] } }", 'text is written as "text_baba"'],
    ["{ objects: { $excludes: [{ name: you, x: 2, y: 1 }] } }", 'text is written as "text_you"'],
    ["{ objects: { $length: 5, $excludes: [{ name: rcok, x: 0, y: 0 }] } }", 'did you mean "rock"'],
    ["{ objects: { $excludes: [{ name: text_yuo, x: 0, y: 0 }] } }", 'no object can be named "text_yuo"'],
    ["{ objects: { $excludes: [{ name: baba, x: 0, y: 9 }] } }", "no object can reach 9"],
    ["{ status: playing, rules: { $excludes: [rock is win, baba is yuo] } }", 'did you mean "you"'],
    ["{ rules: { $excludes: [baba is fallleft] } }", 'listed as "fall (left)"'],
    ["{ rules: { $excludes: [baba is turn] } }", 'listed as "turn right"'],
    ["{ rules: { $excludes: [baba and keke is you] } }", "one line of the pause screen"],
    ["{ rules: { $excludes: [baba is you is win] } }", "one line of the pause screen"],
    ["{ rules: { $excludes: [baba is not not you] } }", "one line of the pause screen"],
    ["{ rules: { $excludes: [baba you] } }", "one line of the pause screen"],
    ['{ rules: { $excludes: [""] } }', "one line of the pause screen"],
    ["{ into: { $excludes: [rcok] } }", 'named "rcok"'],
    ["{ bonus: { $oneOf: [true, false] } }", "allows every outcome"],
    ["{ $oneOf: [{ bonus: true }, { bonus: false }] }", "allows every outcome"],
    ["{ level: { dir: { $oneOf: [up, down, left, right, none] } } }", "allows every outcome"],
  ])("baba: %s", async (expectation, told) => {
    await expect(load("baba", expectation)).rejects.toThrow(told);
  });

  test.each([
    ["{ deck: { $excludes: [card_99] } }", 'no card "card_99"'],
    ["{ hands: { ann: { $excludes: [Card_1] } } }", 'no card "Card_1"'],
    ["{ last_successful_play: { cards: { $excludes: [{ id: card1 }] } } }", 'no card "card1"'],
    ["{ discard_pile: { $excludes: [{ properties: { rnak: 1 } }] } }", 'did you mean "rank"'],
    ["{ deck: { $excludes: [{}] } }", 'every item has "id"'],
    ["{ deck: { $excludes: [{ $exact: { id: card_1 } }] } }", 'every item has "properties"'],
    ["{ deck: { $excludes: [{ id: { $absent: true } }] } }", "cannot fail"],
    ["{ players: { $excludes: [{ id: Ann }] } }", 'no player "Ann"'],
    ["{ hands: { carl: { $absent: true } } }", 'no player "carl"'],
    ["{ settlement_results: { bbo: { $absent: true } } }", 'no player "bbo"'],
    ["{ table: { rnak: { $absent: true } } }", 'no property "rnak"'],
    ["{ last_action_player_id: { $oneOf: [null, ann, bob] } }", "allows every outcome"],
    ["{ status: { $oneOf: [running, finished] } }", "allows every outcome"],
    ["{ $oneOf: [{ active_flow: end }, { active_flow: match }] }", "allows every outcome"],
  ])("cards: %s", async (expectation, told) => {
    await expect(load("cards", expectation)).rejects.toThrow(told);
  });
});

describe("an expectation that a faulty engine could fail still loads", () => {
  test.each([
    ["baba", "{ rules: { $excludes: [you is baba, rock is win, zorp next to baba & keke is not fall (left)] } }"],
    ["baba", "{ objects: { $excludes: [{ name: keke, x: -2, y: 0 }, { name: text_zorp, x: 4, y: 2 }] } }"],
    ["baba", "{ into: { $absent: true }, status: { $oneOf: [playing, won] } }"],
    ["baba", "{ status: playing, bonus: { $oneOf: [true, false] } }"],
    ["cards", "{ hands: { ann: { $excludes: [card_2, { properties: { rank: 9 } }] } } }"],
    ["cards", "{ table: { 用户做出的选择: { $absent: true } }, settlement_results: { bob: { $absent: true } } }"],
  ])("%s: %s", async (suite, expectation) => {
    expect((await load(suite, expectation)).id).toBe("a");
  });

  test("an empty border beside other fields is checked", async () => {
    const { moments } = await load("baba", "{ status: playing, border: [] }");
    const differs = (x) =>
      compareState(
        suiteNamed("baba"),
        moments[1].expect,
        { status: "playing", objects: [{ name: "rock", x, y: 0 }] },
        "pattern",
      ).length > 0;
    expect([-1, 0, 2, 3].map(differs)).toEqual([true, false, false, true]);
  });

  test.each(["baba", "cards"])("%s: whatever the original was recorded to give may be denied", async (suite) => {
    const { domainOf } = await authoringOf(suite);
    const denying = (names) => Object.fromEntries(Object.keys(names).map((name) => [name, { $absent: true }]));
    const refused = new Set();
    for (const file of bundledRecordings(suite).filter((name) => /level|parser|quirks|changes|setup/.test(name))) {
      for await (const recording of readRecordings({ file, bundled: true })) {
        const { expect: state } = recording.moments.findLast((moment) => moment.expect) ?? {};
        const denial = Object.entries(state ?? {}).map(([field, value]) => [
          field,
          Array.isArray(value) ? { $excludes: value } : /table|hands|results/.test(field) ? denying(value) : value,
        ]);
        for (const { problem } of vacuousParts(Object.fromEntries(denial), domainOf(scenarioOf(recording))))
          refused.add(problem);
      }
    }
    expect([...refused]).toEqual([]);
  });
});
