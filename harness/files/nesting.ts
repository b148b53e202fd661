/** The limit on nesting, for JSON that comes a line at a time. */

import { LIMITS } from "../limits.ts";

export const TOO_DEEP: string = `nests deeper than ${LIMITS.nesting} levels, the limit`;

/** Whether a parsed value passes the limit on nesting. It looks no deeper than the limit, so cycles are safe. */
export function nestsTooDeep(value: unknown, room: number = LIMITS.nesting): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (room === 0) return true;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof item === "object" && nestsTooDeep(item, room - 1)) return true;
  }
  return false;
}

/** Up to this length, JSON of any depth parses quickly. */
const SHORT_JSON = 1024 * 1024;

/** JSON.parse, which gives undefined past the limit on nesting. A long line of brackets would cost it gigabytes. */
export function parseWithinNesting(json: string): unknown {
  if (json.length > SHORT_JSON && bracketsTooDeep(json)) return undefined;
  const value: unknown = JSON.parse(json);
  return nestsTooDeep(value) ? undefined : value;
}

function bracketsTooDeep(json: string): boolean {
  let [depth, quoted] = [0, false];
  for (let at = 0; at < json.length && depth <= LIMITS.nesting; at++) {
    const character = json[at];
    if (character === "\\") at += 1;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === "[" || character === "{")) depth += 1;
    else if (!quoted && (character === "]" || character === "}")) depth -= 1;
  }
  return depth > LIMITS.nesting;
}
