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
