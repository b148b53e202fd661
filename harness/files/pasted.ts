/** Slips that look right on the screen, which a parser's own message would not lead anyone to. */
const FIXES: readonly [sign: RegExp, fix: string][] = [
  [/^[\s\w"{-]*:?[\u00a0\u3000]/, "this line has a no-break or full-width space; type a plain one"],
  [/^[\s\w"{-]*：/, "this line has a full-width colon; type a plain one"],
  [/^(<{7}|={7}|>{7})/, "resolve the merge conflict"],
  [/^```/, "remove the Markdown fence"],
];

/** A slip is looked for only this far into a line. */
const LOOKED_AT = 200;

/** For a text that cannot be parsed at an offset: the fix, if its line there has such a slip. */
export function fixForPasted(text: string, offset = 0): string | undefined {
  const start = text.lastIndexOf("\n", offset) + 1;
  const [line = ""] = text.slice(start, start + LOOKED_AT).split("\n");
  return FIXES.find(([sign]) => sign.test(line))?.[1];
}
