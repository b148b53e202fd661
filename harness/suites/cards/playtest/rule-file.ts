import { basename } from "node:path";
import { isRule } from "../../../../model/cards/suite.ts";
import { FileError } from "../../../../model/errors.ts";
import { openEnvelope } from "../../../../reference/cards/index.ts";
import { readJson } from "../../../files/json.ts";
import { type JsonPath, JsonPlaces } from "../../../files/json-places.ts";
import { readText } from "../../../files/read.ts";

export interface RuleFile {
  name: string;
  players: number;
  design: unknown;
  /** The line of what is at a path of the design, or of the nearest thing around it. */
  lineOf(path: JsonPath): number;
  /** The paths in the design whose key is given twice, so that the first is lost. */
  repeated: JsonPath[];
}

const DEFAULT_PLAYERS = 2;
const MOST_PLAYERS = 255;

export function readRuleFile(file: string, players?: number): RuleFile {
  const { design, path, name, playerCount } = openEnvelope(readJson(file));
  const places = new JsonPlaces(readText(file));
  if (!isRule(design)) {
    const fix = 'give the rule JSON, which has "classes", "cardsets" and "match_flow", bare or as the editor saves it';
    throw new FileError([{ file, line: places.lineOf(path), problem: "this is not a card rule", fix }]);
  }
  const count = players ?? playerCount ?? DEFAULT_PLAYERS;
  if (typeof count !== "number" || !Number.isInteger(count) || count < 1 || count > MOST_PLAYERS) {
    const envelope = path.slice(0, -1);
    const line = Math.max(...[[], ["meta"]].map((meta) => places.lineOf([...envelope, ...meta, "playerCount"])));
    const fix = `write a number from 1 to ${MOST_PLAYERS}, or give --players`;
    throw new FileError([{ file, line, problem: `"playerCount" cannot be ${JSON.stringify(count)}`, fix }]);
  }
  return {
    name: typeof name === "string" && name.trim() !== "" ? name : basename(file),
    players: count,
    design,
    lineOf: (inner) => places.lineOf([...path, ...inner]),
    repeated: places.repeated
      .filter((at) => path.every((key, depth) => at[depth] === key))
      .map((at) => at.slice(path.length)),
  };
}
