import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "glob";
import { RunError } from "../../model/errors.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import { equals } from "../../model/patterns/match.ts";
import { caseFileText } from "../cases/write.ts";
import { readText } from "../files/read.ts";
import { checkOutput, writeAtomically } from "../files/write.ts";
import { YamlFile } from "../files/yaml.ts";

const LONGEST_LABEL = 48;

export interface Entry {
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
    checkOutput(path, []);
    accessSync(path, constants.W_OK);
    this.#path = path;
    this.#suite = suite;
  }

  /** Gives the file that holds the case, which is an earlier one if the folder has the very same case. */
  add({ label, title, note, body }: Entry): string {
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
    const stem = `${slug}-${createHash("sha256").update(JSON.stringify(body)).digest("hex").slice(0, 6)}`;
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem}-${copy}`;
      const [id, file] = [`fuzz/${this.#suite}/${name}`, join(this.#path, `${this.#suite}-${name}.yaml`)];
      if (lstatSync(file, { throwIfNoEntry: false }) || present.some(({ written }) => written.id === id)) continue;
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
    const names = globSync("**/*.{yaml,yml}", {
      cwd: this.#path,
      nodir: true,
      nocase: true,
      ignore: "**/node_modules/**",
    });
    return names.sort().flatMap((name) => {
      const file = join(this.#path, name);
      return casesIn(file).map((written) => ({ file, written }));
    });
  }
}

function casesIn(file: string): Fields[] {
  try {
    const { value } = new YamlFile(file);
    return isMap(value) && Array.isArray(value.cases) ? value.cases.filter(isMap) : [];
  } catch (error) {
    // The folder may hold any file of the user's.
    if (error instanceof RunError) return [];
    throw error;
  }
}
