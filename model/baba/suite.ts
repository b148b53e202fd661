import { startBaba } from "../../reference/baba/index.ts";
import { ACTIONS } from "../../reference/baba/types.ts";
import { STANDARD_NOUNS, WORDS } from "../../reference/baba/vocabulary.ts";
import type { Suite } from "../suite.ts";
import { compare, compareWithoutRoles, omissions } from "./compare.ts";
import { fit, LACKS } from "./fit.ts";
import { withoutFacing } from "./notation.ts";
import { piecesIn, writesRoles } from "./pieces.ts";

export const babaSuite: Suite = {
  name: "baba",
  start: startBaba,
  declarable: {
    words: { description: "the words that the engine knows", values: [...WORDS.keys()], ignored: STANDARD_NOUNS },
    nouns: { description: "the engine's fixed nouns", ignored: new Set(WORDS.keys()) },
    actions: { description: "the actions that the engine takes", values: ACTIONS },
    lacks: { description: "what the engine cannot do", values: LACKS, negative: true },
    reports: {
      description: "the state fields that the engine reports",
      values: ["status", "objects", "dir", "rules", "level", "bonus"],
      required: ["status", "objects"],
    },
  },
  fields: { status: "status", into: "status", objects: "objects", rules: "rules", level: "level", bonus: "bonus" },
  fit,
  alsoReads: (field, pattern) => (field === "objects" && JSON.stringify(pattern).includes('"dir":') ? ["dir"] : []),
  narrow: (field, value, reports) =>
    field === "objects" && !reports.includes("dir") ? piecesIn(value).map(withoutFacing) : value,
  omissions,
  compare: compareWithoutRoles,
  forSetup: (setup) => (writesRoles(setup) ? { ...babaSuite, compare } : babaSuite),
  aspects: { positions: "objects", facing: "dir", "listed rules": "rules" },
};
