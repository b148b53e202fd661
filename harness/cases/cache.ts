/** What the build works out ahead, kept in `dist/`. A cache that is stale, cut short or altered is never used. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashOf } from "../files/hash.ts";
import { withSlashes } from "../files/paths.ts";
import { writeAtomically } from "../files/write.ts";
import { PACKAGE_ROOT } from "../package.ts";

/** All that a cache is made from. */
export interface Sources {
  /** Folders and modules, by their paths from the root of the code. */
  code: readonly string[];
  /** A hash of the rest. */
  data: string;
}

/** The code runs compiled, and in the tests from its sources, so a cache is sealed for both. */
const FORMS = { ".js": join(PACKAGE_ROOT, "dist"), ".ts": PACKAGE_ROOT };
type Form = keyof typeof FORMS;
const RUNNING = extname(fileURLToPath(import.meta.url)) as Form;

/** The files below a folder, by their paths from it with `/`, in order. */
export function filesIn(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return files.map(withSlashes).sort();
}

const codeHashes = new Map<string, string>();

function codeHash(code: Sources["code"], form: Form): string {
  const key = [form, ...code].join();
  const hash = codeHashes.get(key) ?? hashCode(code, form);
  codeHashes.set(key, hash);
  return hash;
}

function hashCode(code: Sources["code"], form: Form): string {
  const modules = code.flatMap((name) => {
    const path = join(FORMS[form], name);
    return existsSync(path + form) ? [path + form] : filesIn(path).map((file) => join(path, file));
  });
  const texts = modules
    .filter((file) => file.endsWith(form))
    .map((file) => readFileSync(file, "latin1").split("\n//# sourceMappingURL=")[0]?.trimEnd() ?? "");
  // The manifest pins the libraries.
  return hashOf([readFileSync(join(PACKAGE_ROOT, "package.json")), ...texts]);
}

/** The file is JSON whose first line holds the seals of the rest. */
export function writeCache(name: string, { code, data }: Sources, value: unknown): void {
  const body = `"value":${JSON.stringify(value)}}`;
  const seals = (Object.keys(FORMS) as Form[]).map((form) => hashOf([codeHash(code, form), data, body]));
  writeAtomically(new Map([[join(FORMS[".js"], name), `{"seals":${JSON.stringify(seals)},\n${body}`]]));
}

export function readCache<Value>(name: string, { code, data }: Sources): Value | undefined {
  const file = join(FORMS[".js"], name);
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const body = bytes.subarray(bytes.indexOf("\n") + 1);
  const seals = bytes.subarray(0, bytes.length - body.length);
  return seals.includes(hashOf([codeHash(code, RUNNING), data, body])) ? JSON.parse(`{${body}`).value : undefined;
}
