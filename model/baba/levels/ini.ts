import { FileError, RunError } from "../../errors.ts";
import { clip } from "../../text.ts";

interface Entry {
  /** In small letters, as `section.key`. */
  key: string;
  value: string;
  line: number;
}

/** The text of a .ld file. It is INI with no quoting and no comments after a value, which INI libraries assume. */
export class Ini {
  readonly file: string;
  /** In the file's order, by key. Of a key that is repeated, the last counts. */
  readonly entries: Map<string, Entry> = new Map();
  readonly lastSection: string;
  /** The last line that is not blank, and whether a line break ends it. */
  readonly end: { text: string; line: number; isBroken: boolean };

  constructor(text: string, file: string) {
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    let section: string | undefined;
    for (const [index, line] of lines.entries()) {
      const equals = line.indexOf("=");
      if (line.startsWith("[") && line.includes("]")) {
        section = line.slice(1, line.indexOf("]")).trim().toLowerCase();
      } else if (equals > 0 && section !== undefined && !/^[;#]/.test(line)) {
        const key = `${clip(section, 40)}.${line.slice(0, equals).trim().toLowerCase()}`;
        this.entries.set(key, { key, value: line.slice(equals + 1).trim(), line: index + 1 });
      }
    }
    if (section === undefined)
      throw new RunError(
        `${file}: this is not a level's .ld file, or it is cut off: it has no [section]`,
        "use the one that the editor saved",
      );
    const last = lines.findLastIndex(Boolean);
    this.file = file;
    this.lastSection = section;
    this.end = { text: lines[last] ?? "", line: last + 1, isBroken: last < lines.length - 1 };
  }

  /** An empty value counts as none. */
  text(key: string): string | undefined {
    return this.entries.get(key)?.value || undefined;
  }

  /** The items of a list with commas. */
  list(key: string): string[] | undefined {
    return this.entries
      .get(key)
      ?.value.split(/[\s,]+/)
      .filter(Boolean);
  }

  number(key: string): number | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    if (Number.isInteger(Number(text))) return Number(text);
    throw this.fault(key, `"${clip(text, 40)}" is not a whole number`, "write it in digits alone");
  }

  /** An error on the line of a key, or else on the last. */
  fault(key: string | undefined, problem: string, fix: string): FileError {
    const { line } = this.entries.get(key ?? "") ?? this.end;
    return new FileError([{ file: this.file, line, problem, fix }]);
  }
}
