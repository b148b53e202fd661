/** The original's white space is Unicode's, which unlike JavaScript's has U+0085 and lacks U+FEFF. */
const OUTER_SPACE = /^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu;
const HAS_SPACE = /\p{White_Space}/u;

export function trim(text: string): string {
  return HAS_SPACE.test(text) ? text.replace(OUTER_SPACE, "") : text;
}

export function isBlank(text: string): boolean {
  return trim(text) === "";
}

/** Reads decimal digits with an optional sign. */
export function parseInteger(text: string): number | undefined {
  return /^[+-]?\d+$/.test(text) ? Number(text) : undefined;
}

/** Orders by code point. JavaScript's `<` compares UTF-16 units, which puts an emoji before a full-width letter. */
export function compareCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
