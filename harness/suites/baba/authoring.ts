import { z } from "zod";
import { misnamedIn } from "../../../model/baba/names.ts";
import {
  type Board,
  BoardError,
  type Piece,
  parseBoard,
  setupOf,
  withoutFacing,
} from "../../../model/baba/notation.ts";
import { isOnBoard, startOf, writesRoles } from "../../../model/baba/pieces.ts";
import { SILENT_CLAUSES } from "../../../model/baba/silent-clauses.ts";
import type { Fields } from "../../../model/fields.ts";
import { isOperator } from "../../../model/patterns/match.ts";
import type { BabaEvent, EventKind } from "../../../reference/baba/event.ts";
import { ACTIONS, FACINGS, ICON_STATES, STATUSES, VERSIONS } from "../../../reference/baba/types.ts";
import { fieldsPattern, listPattern, statePattern, valuePattern } from "../../cases/pattern-schema.ts";
import { closedMap, keyword, someText } from "../../files/schema-mistakes.ts";
import type { Authoring, Place } from "../authoring.ts";
import { domainOf } from "./domain.ts";
import { draftExpectation, refreshExpectation, writeExpectation, writeSetup } from "./writing.ts";

const piece = closedMap({
  name: z.string(),
  x: z.int(),
  y: z.int(),
  dir: keyword(FACINGS).optional(),
  icon: keyword(ICON_STATES).optional(),
  path: z.literal(true).optional(),
});
/** The loader has its own words for a blank board. */
const drawn = z.string().meta({ pattern: "\\S" });
const rule = z.string().overwrite((text) => text.trim().toLowerCase().replace(/\s+/g, " "));

const BOARD_RULES: z.GlobalMeta = {
  not: { required: ["board", "objects"] },
  dependencies: {
    border: {
      anyOf: [{ required: ["board"] }, { minProperties: 2, properties: { border: { type: "array", maxItems: 0 } } }],
    },
  },
};

/** Events of these kinds only point to a clause nearby. */
const SHOW_NOTHING: readonly EventKind[] = ["stage", "needs", "open"];

export const babaAuthoring: Authoring = {
  setupKeys: {
    board: drawn.describe("The board at the start: BABA is text, baba an object and . an empty tile"),
    vocabulary: z.array(someText.toLowerCase()).describe("The names that the level defines, placed or not"),
  },
  acting: {
    clauseOf: ({ clause, kind }: BabaEvent) => (SHOW_NOTHING.includes(kind) ? undefined : clause),
    silent: SILENT_CLAUSES,
  },
  neededKeys: ["board"],
  action: keyword(ACTIONS),
  expect: statePattern(
    {
      status: valuePattern(keyword(STATUSES)),
      into: listPattern(z.string().toLowerCase()),
      board: drawn.describe("The board. Rows left out at the end must be as they were at the start"),
      border: z.array(piece).describe("With board: the objects that have entered the border"),
      objects: listPattern(piece),
      rules: listPattern(rule),
      level: fieldsPattern({ x: valuePattern(z.int()), y: valuePattern(z.int()), dir: valuePattern(keyword(FACINGS)) }),
      bonus: valuePattern(z.boolean()),
    },
    BOARD_RULES,
  ),
  errorCodes: ["malformed-setup", "malformed-action"],
  readSetup,
  readExpectation,
  domainOf,
  writeSetup,
  writeExpectation,
  draftExpectation,
  refreshExpectation,
};

function readSetup(written: Fields, at: Place): unknown {
  if (typeof written.board !== "string") return at.complain([], 'the case has no "board"', "draw it in a | block");
  const board = readBoard(written.board, at);
  const vocabulary = written.vocabulary as string[] | undefined;
  at.countObjects(board?.objects.length ?? 0);
  const setup = board && { ...setupOf(board), ...(vocabulary && { vocabulary }) };
  const versions = (written.versions as string[] | undefined) ?? VERSIONS.slice(0, 1);
  const misnamed = setup && written.error === undefined ? misnamedIn(setup, written.board, versions) : [];
  for (const { message, fix, row } of misnamed) at.complain(["board"], message, fix, row);
  return setup;
}

function readBoard(text: string, at: Place): Board | undefined {
  try {
    if (!at.isFolded(["board"])) return parseBoard(text);
    at.complain(["board"], "YAML joins the rows of this board into one", 'write "board: |" and the rows below it');
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    at.complain(["board"], error.message, error.fix, error.row);
  }
  return undefined;
}

function readExpectation({ board: text, border, ...fields }: Fields, setup: unknown, at: Place): Fields {
  const outside = (border ?? []) as Piece[];
  checkRoles(["border"], outside, setup, at);
  checkRoles(["objects"], fields.objects, setup, at);
  if (typeof text !== "string") {
    if (outside.length > 0 || (border && Object.keys(fields).length === 0))
      at.complain(["border"], '"border" comes without "board"', 'add the board, or use "objects"');
    return border ? { ...fields, objects: withEmptyBorder(fields.objects, startOf(setup)) } : fields;
  }
  if (fields.objects) at.complain(["objects"], '"objects" and "board" say the same thing', "keep one of them");
  const start = startOf(setup);
  const board = readBoard(text, at);
  // The mistake is told already, and must not also make the case seem to expect nothing.
  if (!board) return { ...fields, objects: [] };
  checkRoles(["board"], board.objects, setup, at);
  if (board.width !== start.width || board.height > start.height) {
    const problem = `this board is ${board.width} by ${board.height} tiles, but the case's is ${start.width} by ${start.height}`;
    at.complain(["board"], problem, "give each row in full; only rows at the end may be left out", 0);
  }
  if (outside.some((object) => isOnBoard(start, object)))
    at.complain(["border"], "an object here is not in the border", "draw it on the board");
  const untouched = start.objects.filter(({ y }) => y >= board.height).map(withoutFacing);
  at.countObjects(board.objects.length + untouched.length);
  return { ...fields, objects: [...board.objects, ...untouched, ...outside] };
}

/** A list of objects says by itself what is in the border. Anything looser gets a test for it. */
function withEmptyBorder(objects: unknown, { width, height }: Board): unknown {
  const { $excludes = [], ...others } = isOperator(objects) ? objects : {};
  if (Array.isArray(objects) || others.$oneOf || others.$unordered || others.$absent) return objects;
  return { ...others, $excludes: [...$excludes, { x: -1 }, { y: -1 }, { x: width }, { y: height }] };
}

/** A role that would not be compared must not pass for a check. */
function checkRoles(path: string[], expected: unknown, setup: unknown, at: Place): void {
  if (writesRoles(setup) || !/"(icon|path)":/.test(JSON.stringify(expected ?? []))) return;
  const fix = "write one on the case's board too, such as level(open)";
  at.complain(path, "a role is expected here, but roles are compared only if the setup has one", fix);
}
