const MEGABYTE = 1024 * 1024;

/** What the harness accepts. Each is far above anything real; docs/limits.md lists them for users. */
export const LIMITS = {
  /** Bytes in a case, rule, baseline or level file. */
  fileSize: 8 * MEGABYTE,
  /** Bytes in a results file. */
  resultsSize: 256 * MEGABYTE,
  /** Levels of lists and maps within each other, in any file or reply. */
  nesting: 100,
  /** The same in a results file, which wraps replies and setups in levels of its own. */
  resultsNesting: 120,
  /** Uses of YAML aliases in one file. */
  aliases: 5_000,
  /** Items of any one kind in the text of one YAML file: keys and values, lines, comments, anchors and so on. */
  yamlItems: 500_000,
  /** Game objects in one case file, which a notation such as `rock*900` can multiply. */
  objects: 1_000_000,
  /** Values in one file, with each alias written out. */
  values: 4_000_000,
  /** Steps in one case or recording. */
  steps: 10_000,
  /** Characters in one line: an adapter's reply, a request or a recording. */
  line: 32 * MEGABYTE,
} as const;

export function megabytes(size: number): string {
  return `${size / MEGABYTE} MB`;
}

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
const SHORT_JSON = MEGABYTE;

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
