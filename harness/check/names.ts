import type { Fields } from "../../model/fields.ts";
import { nearest } from "../../model/hints.ts";
import { clip } from "../../model/text.ts";
import type { Remark } from "./findings.ts";

export interface Renaming {
  written: string;
  meant: string;
  remark: Remark;
}

/** Shorter keys, such as `x`, begin too many others. */
const SHORTEST_STEM = 3;

/** The keys of a map that stand where a missing one should. `known` are further keys that are right as they are. */
export function misnamed(map: Fields, wanted: readonly string[], where: string, known = wanted): Renaming[] {
  const missing = wanted.filter((key) => map[key] === undefined);
  return Object.keys(map)
    .filter((key) => !known.includes(key))
    .flatMap((written) => {
      const meant =
        missing.find((key) => plain(key) === plain(written)) ??
        nearest(written, missing) ??
        missing.find((key) => extend(key, written) || extend(written, key));
      if (meant === undefined) return [];
      const problem = `${where} has the field "${clip(written, 60)}", and lacks "${meant}"`;
      return [{ written, meant, remark: { problem, fix: `name it "${meant}"` } }];
    });
}

function plain(key: string): string {
  return key.toLowerCase().replace(/[_-]/g, "");
}

/** As `direction` extends `dir`, and `gameState` extends `state`. */
function extend(long: string, stem: string): boolean {
  const [whole, part] = [plain(long), plain(stem)];
  return part.length >= SHORTEST_STEM && (whole.startsWith(part) || whole.endsWith(part));
}
