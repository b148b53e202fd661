import { QUIRKS } from "../../reference/baba/clauses.ts";
import { startBaba } from "../../reference/baba/index.ts";
import { RULESETS } from "../../reference/baba/ruleset.ts";
import { KEYS, VERSIONS } from "../../reference/baba/types.ts";
import { EVERY_WORD, WORDS } from "../../reference/baba/vocabulary.ts";
import type { Suite } from "../suite.ts";
import { chanceFrom } from "./chance.ts";
import { compare, compareWithoutRoles, normalForm, omissions } from "./compare.ts";
import { foresee, LACKS, usesInPlay } from "./fit.ts";
import { withoutFacing } from "./notation.ts";
import { piecesIn, writesRoles } from "./pieces.ts";
import { hasLeftLevel } from "./status.ts";
import { EXTRAS, usesOf } from "./uses.ts";

export const babaSuite: Suite = {
  name: "baba",
  start: startBaba,
  declarable: {
    versions: { description: "the versions of the game to play", values: VERSIONS, absent: [VERSIONS[0]] },
    extras: {
      description: "the additions to the protocol that the engine takes, or none",
      values: Object.keys(EXTRAS),
      ignored: new Set(["none"]),
      absent: [],
    },
    words: {
      description: "the words that the engine knows",
      values: [...EVERY_WORD.keys()],
      ignored: RULESETS[480].nouns,
    },
    nouns: { description: "the engine's fixed nouns", ignored: new Set(WORDS.keys()) },
    actions: { description: "the actions that the engine takes", values: KEYS },
    lacks: {
      description: "what the engine cannot do, and the quirks that it mends",
      values: [...LACKS, ...QUIRKS],
      negative: true,
    },
    reports: {
      description: "the state fields that the engine reports",
      values: ["status", "objects", "dir", "rules", "level", "bonus"],
      required: ["status", "objects"],
    },
  },
  fields: { status: "status", into: "status", objects: "objects", rules: "rules", level: "level", bonus: "bonus" },
  shapes: {
    objects: { name: true, x: true, y: true, dir: true, icon: true, path: true },
    level: { x: true, y: true, dir: true },
  },
  usesOf,
  usesInPlay,
  foresee,
  alsoReads: (field, pattern) => (field === "objects" && JSON.stringify(pattern).includes('"dir":') ? ["dir"] : []),
  narrow: (field, value, reports) =>
    field === "objects" && !reports.includes("dir") ? piecesIn(value).map(withoutFacing) : value,
  omissions,
  compare: compareWithoutRoles,
  normalForm,
  chanceFrom,
  isFinal: ({ status }) => hasLeftLevel(status),
  forSetup: (setup) => (writesRoles(setup) ? { ...babaSuite, compare } : babaSuite),
  aspects: { positions: "objects", facing: "dir", "listed rules": "rules" },
};
