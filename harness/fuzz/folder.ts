import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { RunError } from "../../model/errors.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import { equals } from "../../model/patterns/match.ts";
import { CASE_FILE, filesAt } from "../cases/paths.ts";
import { writtenCases } from "../cases/schema.ts";
import { caseFileText } from "../cases/write.ts";
import { hashOf } from "../files/hash.ts";
import { isTaken } from "../files/paths.ts";
import { readText } from "../files/read.ts";
import { checkFolder, writeAtomically } from "../files/write.ts";
import { YamlFile } from "../files/yaml.ts";

const LONGEST_LABEL = 48;

interface NewCase {
  /** Words for the file's name and the case's id. */
  label: string;
  title: string;
  note: string;
  body: Fields;
}

/** The folder of findings. It only ever adds files, and takes back none but its own, untouched. */
export class Folder {
  readonly #path: string;
  readonly #suite: string;
  readonly #written = new Map<string, string>();

  /** Fails at once on a folder that cannot be written, so that a long search is not lost to it. */
  constructor(path: string, suite: string) {
    checkFolder(path);
    this.#path = path;
    this.#suite = suite;
  }

  /** Gives the file that holds the case, which is an earlier one if the folder has the very same case. */
  add({ label, title, note, body }: NewCase): string {
    const present = this.#cases();
    const plain = JSON.parse(JSON.stringify(body));
    const twin = present.find(({ written: { id, title, note, ...rest } }) => equals(plain, rest));
    if (twin) return twin.file;

    const slug =
      label
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-")
        .slice(0, LONGEST_LABEL) ?? "";
    const stem = `${slug}-${hashOf([JSON.stringify(body)]).slice(0, 6)}`;
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem}-${copy}`;
      const [id, file] = [`fuzz/${this.#suite}/${name}`, join(this.#path, `${this.#suite}-${name}.yaml`)];
      if (isTaken(file) || present.some(({ written }) => written.id === id)) continue;
      const text = caseFileText(this.#suite, [{ id, title, note, ...body }]);
      writeAtomically(new Map([[file, text]]));
      this.#written.set(file, text);
      return file;
    }
  }

  withdraw(file: string): void {
    if (existsSync(file) && readText(file) === this.#written.get(file)) rmSync(file);
  }

  /** Every case that `ruleproof run FOLDER` would find. */
  #cases(): { file: string; written: Fields }[] {
    const files = filesAt(this.#path, (file) => CASE_FILE.test(file));
    return files.flatMap((file) => casesIn(file).map((written) => ({ file, written })));
  }
}

function casesIn(file: string): Fields[] {
  try {
    return writtenCases(new YamlFile(file)).filter(isMap);
  } catch (error) {
    // The folder may hold any file of the user's.
    if (error instanceof RunError) return [];
    throw error;
  }
}
