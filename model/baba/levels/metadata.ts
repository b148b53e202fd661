/** Reads the text half of a level. It is INI with no quoting and no comments after a value, which INI libraries assume. */

import { FileError, RunError } from "../../errors.ts";
import { clip } from "../../text.ts";
import { slotNumbered } from "./tiles.ts";

export interface Redefinition {
  name?: string;
  /** A word's class, by the editor's number. */
  type?: string;
}

export interface Metadata {
  title?: string;
  /** By slot, and only the live ones: the editor leaves stale keys behind. */
  changed: Map<string, Redefinition>;
  icons: number;
  paths: number;
}

interface Entry {
  value: string;
  line: number;
}

export function readMetadata(text: string, file: string): Metadata {
  const entries = readEntries(text, file);
  const valueAt = (key: string): string | undefined => entries.get(key)?.value || undefined;
  const listed = entries.get("tiles.changed_short") ?? entries.get("tiles.changed");
  const redefine = (slot: string): [string, Redefinition] => [
    slot,
    { name: valueAt(`tiles.${slot}_name`), type: valueAt(`tiles.${slot}_type`) },
  ];
  return {
    title: valueAt("general.name"),
    changed: new Map(listed ? slotsIn(listed, file).map(redefine) : []),
    icons: Number(valueAt("general.levels") ?? 0),
    paths: Number(valueAt("general.paths") ?? 0),
  };
}

/** The keys of the two sections that matter, as `section.key`. */
function readEntries(text: string, file: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  let section: string | undefined;
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    const equals = line.indexOf("=");
    if (line.startsWith("[") && line.includes("]")) {
      section = line.slice(1, line.indexOf("]")).trim().toLowerCase();
    } else if (equals > 0 && (section === "general" || section === "tiles")) {
      const key = line.slice(0, equals).trim().toLowerCase();
      entries.set(`${section}.${key}`, { value: line.slice(equals + 1).trim(), line: index + 1 });
    }
  }
  if (section === undefined)
    throw new RunError(
      `${file}: this is not a level's .ld file: it has no [section]`,
      "use the one that the editor saved",
    );
  return entries;
}

function slotsIn({ value, line }: Entry, file: string): string[] {
  return [...new Set(value.split(/[\s,]+/))].filter(Boolean).map((item) => {
    const number = /^(?:object)?(\d{1,3})$/i.exec(item)?.[1];
    if (number !== undefined) return slotNumbered(Number(number));
    const fix = 'list slots as "object041,object068," or, in changed_short, as "041,068,"';
    throw new FileError([{ file, line, problem: `"${clip(item, 40)}" is not a slot`, fix }]);
  });
}
