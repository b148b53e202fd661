import { dirname, isAbsolute, join } from "node:path";
import { z } from "zod";
import { SILENT_CLAUSES } from "../../../model/cards/silent-clauses.ts";
import { FileError, RunError } from "../../../model/errors.ts";
import { type Fields, isMap } from "../../../model/fields.ts";
import { equals, valueAt } from "../../../model/patterns/match.ts";
import { type CardsEvent, ERROR_CODES, openEnvelope } from "../../../reference/cards/index.ts";
import { valuePattern } from "../../cases/pattern-schema.ts";
import { readJson } from "../../files/json.ts";
import { closedMap } from "../../files/schema-mistakes.ts";
import type { Authoring, Place } from "../authoring.ts";
import { domainOf } from "./domain.ts";
import { CARDS_EXPECTATION, writeExpectation } from "./expectation.ts";
import { type Complain, withNames, withNumbers } from "./node-names.ts";
import { draftExpectation, refreshExpectation } from "./refresh.ts";

const DEFAULT_NAME = "Untitled rule";

const anyMap = z.custom<Fields>(isMap, "write a map").meta({ type: "object" });

const properties = z.record(z.string().regex(/^(?!\$)/), valuePattern(z.int()));
/** An expectation writes a card as `{properties}`, so that is taken here too. */
const cardChoice = z.union([properties, closedMap({ properties }).transform((card) => card.properties)]);
const cards = z
  .array(z.union([z.string(), cardChoice]))
  .describe("Each an id, or the properties that a card must have");

export const cardsAuthoring: Authoring = {
  setupKeys: {
    design: z.union([z.string().min(1), anyMap]).describe("The rule JSON, inline or as a path from this file"),
    patch: anyMap.describe("A JSON merge patch on the design"),
    players: z.array(z.string()).describe("User ids, in seat order"),
    name: z.string().describe("The rule's name"),
    player_count: z.number().describe("By default the envelope's, or the number of players"),
  },
  acting: { clauseOf: ({ clause, unsettled }: CardsEvent) => (unsettled ? undefined : clause), silent: SILENT_CLAUSES },
  neededKeys: ["design", "players"],
  action: closedMap({
    player: z.string(),
    cards: cards.optional(),
    cardIds: cards.optional(),
    choice: z.int().nullish(),
  }),
  expect: CARDS_EXPECTATION,
  errorCodes: ERROR_CODES,
  readSetup,
  readExpectation: (written) => written,
  domainOf,
  writeSetup,
  writeExpectation,
  draftExpectation,
  refreshExpectation,
};

function readSetup(written: Fields, at: Place): unknown {
  const { players, patch } = written;
  if (written.design === undefined)
    at.complain([], 'the case has no "design"', "give the rule JSON, inline or as a path");
  if (!Array.isArray(players))
    return at.complain([], 'the case has no "players"', "list them, as in players: [ann, bob]");
  const rule = openEnvelope(typeof written.design === "string" ? readRule(written.design, at) : written.design);
  // A case about a malformed design means what it writes, and any case that must fail to start may.
  const numbered = (design: unknown, own: unknown, ...base: string[]): unknown => {
    const complain: Complain = (path, problem, fix) => {
      if (!written.error || path.at(-1) !== "type") at.complain([...base, ...path], problem, fix);
    };
    return written.error === "malformed-design" ? design : withNumbers(design, own, complain);
  };
  const design = isMap(written.design) ? numbered(rule.design, rule.design, "design", ...rule.path) : rule.design;
  return {
    name: written.name ?? rule.name ?? DEFAULT_NAME,
    player_count: written.player_count ?? rule.playerCount ?? players.length,
    players,
    design: patch ? numbered(mergePatch(design, patch), patch, "patch") : design,
  };
}

function readRule(path: string, at: Place): unknown {
  const portable = path.replaceAll("\\", "/");
  try {
    return at.shared(isAbsolute(portable) ? portable : join(dirname(at.file), portable), readJson);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const { problem, fix = "" } = error;
    return at.complain(
      ["design"],
      `the design cannot be read: ${problem}`,
      error instanceof FileError ? fix : `${fix}; it counts from this file's folder`,
    );
  }
}

/** RFC 7396. The packages for it drop keys such as `constructor`, which are ordinary names in a rule. */
function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isMap(patch)) return patch;
  const base = isMap(target) ? target : {};
  const keys = [...new Set([...Object.keys(base), ...Object.keys(patch)])].filter(
    (key) => valueAt(patch, key) !== null,
  );
  return Object.fromEntries(
    keys.map((key) => [key, Object.hasOwn(patch, key) ? mergePatch(valueAt(base, key), patch[key]) : base[key]]),
  );
}

function writeSetup(setup: unknown): Fields {
  const { name, player_count, players, design } = isMap(setup) ? setup : ({} as Fields);
  const keys = z.object(cardsAuthoring.setupKeys).omit({ patch: true });
  if (!keys.safeParse(setup).success || !isMap(design) || !Array.isArray(players)) return { setup };
  // A string where a number belongs could be read back as a name, or as a misspelt one.
  let isMisread = openEnvelope(design).design !== design;
  const readBack = withNumbers(design, design, () => {
    isMisread = true;
  });
  if (isMisread || !equals(readBack, design)) return { setup };
  return {
    ...(name !== DEFAULT_NAME && { name }),
    ...(player_count !== players.length && { player_count }),
    players,
    design: withNames(design),
  };
}
