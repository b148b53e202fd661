import { expect, test } from "vitest";
import { run } from "../../harness/index.ts";
import { groupBy } from "../../model/collections.ts";
import { COLOURS, WORDS } from "../../reference/baba/vocabulary.ts";

const FIRST_RUNG = {
  versions: ["448"],
  words: ["is", "you", "win", "push", "stop", "defeat", "sink", "hot", "melt", "move"],
  actions: ["up", "down", "left", "right"],
  reports: ["status", "objects"],
  lacks: ["stacked-setup", "stacked-text", "setup-facing"],
};
const ENOUGH = 8;

/** The words that have too little to show by themselves, by the reason. Each still has a case. */
const EXEMPT = {
  "it changes only how things look": ["hide", "best", "sad", "wonder", "party", "pet", ...COLOURS],
  "it acts only together with another word": ["open", "shut", "power"],
  "it takes only notes, which need letters": ["play"],
  "it rests on chance": ["often", "seldom"],
  "it jumps only to level icons, which need LEVEL": ["select"],
};

test(`an engine that adds one word to the first rung is judged on ${ENOUGH} more cases`, async () => {
  const { cases } = await run({ suite: "baba", narrow: FIRST_RUNG });
  const oneShort = cases.filter(({ skip, advisory }) => skip?.needs?.length === 1 && !advisory);
  const unlocked = groupBy(oneShort, ({ skip }) => skip.needs[0]);
  const countOf = (word) => unlocked.get(`words:${word}`)?.length ?? 0;
  const added = [...WORDS.values()]
    .filter((word) => word.class !== "letter" && !FIRST_RUNG.words.includes(word.name))
    .map(({ name }) => name);
  expect(added.filter((word) => countOf(word) < ENOUGH).sort()).toEqual(Object.values(EXEMPT).flat().sort());
  expect(added.filter((word) => countOf(word) === 0)).toEqual([]);
});
