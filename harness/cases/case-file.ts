import { isScalar } from "yaml";
import { z } from "zod";
import type { Case, Clause, Source } from "../../model/case.ts";
import { FileError, type Mistake } from "../../model/errors.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import type { Suite } from "../../model/suite.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { check } from "../files/schema-mistakes.ts";
import { type Path, YamlFile } from "../files/yaml.ts";
import { LIMITS } from "../limits.ts";
import { authoringOf } from "../suites/index.ts";
import { type CasePlace, compileCase, type Run } from "./compile.ts";
import { caseSchema, fileSchema, HEAD_SCHEMA, type WrittenCase, type WrittenFile } from "./schema.ts";

/** A case that is not yet checked against other files, which may bring the clauses that give it its kind. */
export interface Draft {
  about: Omit<Case, "kind" | keyof Run>;
  runs: Run[];
  at: CasePlace;
}

export interface CaseFile {
  clauses: { clause: Clause; at: CasePlace }[];
  drafts: Draft[];
}

/** Reads case files, and gathers their mistakes rather than stopping at the first. */
export class CaseFileReader {
  readonly mistakes: Mistake[] = [];
  readonly #schemas = new Map<Suite, { file: z.ZodType<WrittenFile>; eachCase: z.ZodType<WrittenCase> }>();
  readonly #sharedFiles = new Map<string, unknown>();
  #objectsInFile = 0;

  /** `origin` is how results name the file. */
  async read(file: string | YamlFile, origin: Omit<Source, "line">): Promise<CaseFile> {
    const yaml = typeof file === "string" ? this.#open(file) : file;
    if (yaml && this.#isOtherFile(yaml)) return { clauses: [], drafts: [] };
    const head = yaml && check(HEAD_SCHEMA, yaml.value, yaml, [], this.mistakes);
    if (!yaml || !head) return { clauses: [], drafts: [] };
    const suite = suiteNamed(head.suite);
    const authoring = await authoringOf(suite.name);
    const schemas = this.#schemas.get(suite) ?? {
      file: fileSchema(suite, z.unknown()),
      eachCase: caseSchema(suite, authoring),
    };
    this.#schemas.set(suite, schemas);
    const written = check(schemas.file, yaml.value, yaml, [], this.mistakes);
    if (!written) return { clauses: [], drafts: [] };

    this.#objectsInFile = 0;
    const drafts = written.cases.flatMap((value, index): Draft[] => {
      const writtenCase = check(schemas.eachCase, value, yaml, ["cases", index], this.mistakes);
      if (!writtenCase) return [];
      const at = this.#place(yaml, ["cases", index]);
      const { id, title, note, covers = [], contrasts, incidental, unreported, advisory, evidence } = writtenCase;
      const about = {
        id,
        suite: suite.name,
        title,
        note,
        covers: [...new Set(covers)],
        contrasts,
        incidental,
        unreported,
        advisory: advisory || undefined,
        evidence,
        source: { ...origin, line: at.lineOf([]) },
      };
      const versions = writtenCase.versions ?? written.versions;
      return [{ at, about, runs: compileCase({ ...writtenCase, versions }, suite, authoring, at) }];
    });
    const clauses = (written.clauses ?? []).map((clause, index) => ({
      clause: { ...clause, suite: suite.name, testable: true },
      at: this.#place(yaml, ["clauses", index]),
    }));
    return { clauses, drafts };
  }

  #isOtherFile({ file, value }: YamlFile): boolean {
    const [what, fix] = (isMap(value) && otherKindOf(value, file)) || [];
    if (what && fix) this.mistakes.push({ file, line: 1, problem: `this is ${what}, not a case file`, fix });
    return what !== undefined;
  }

  #open(file: string): YamlFile | undefined {
    try {
      return new YamlFile(file);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      for (const mistake of error.mistakes) this.mistakes.push(mistake);
      return undefined;
    }
  }

  #place(yaml: YamlFile, base: Path): CasePlace {
    const scalarAt = (path: Path): { type?: string; source: string } | undefined => {
      const node = yaml.nodeAt([...base, ...path]);
      return isScalar(node)
        ? { type: node.type, source: yaml.text.slice(node.range?.[0], node.range?.[1]) }
        : undefined;
    };
    const pastLimit = (path: Path, problem: string, fix: string): Error =>
      new FileError([...this.mistakes, yaml.mistake([...base, ...path], problem, fix)]);
    return {
      file: yaml.file,
      pastLimit,
      countObjects: (count) => {
        this.#objectsInFile += count;
        if (this.#objectsInFile > LIMITS.objects)
          throw pastLimit([], `the file's boards hold over ${LIMITS.objects} objects, the limit`, "split the file");
      },
      lineOf: (path) => yaml.lineOf([...base, ...path]),
      within: (path) => this.#place(yaml, [...base, ...path]),
      complain: (path, problem, fix, row) => {
        const mistake = yaml.mistake([...base, ...path], problem, fix);
        const rowsDown = row !== undefined && scalarAt(path)?.type === "BLOCK_LITERAL" ? row + 1 : 0;
        this.mistakes.push({ ...mistake, line: mistake.line + rowsDown });
      },
      isFolded: (path) => {
        const { type, source = "" } = scalarAt(path) ?? {};
        const lines = source.trim().split("\n").length - (type === "BLOCK_FOLDED" ? 1 : 0);
        return type !== "BLOCK_LITERAL" && lines > 1 && !source.includes("\\n");
      },
      shared: (file, read) => {
        if (!this.#sharedFiles.has(file)) this.#sharedFiles.set(file, read(file));
        return this.#sharedFiles.get(file);
      },
    };
  }
}

/** What a file holds that may well lie among case files, and what to do with it. */
function otherKindOf(value: Fields, file: string): [what: string, fix: string] | undefined {
  if ("format" in value && "suites" in value) {
    return "engine" in value
      ? ["a file of results", `show it with \`ruleproof report ${file}\``]
      : ["a baseline", "give it to --baseline, and keep it out of the folders and globs that are played"];
  }
  const [what] = "cases" in value ? [] : [...SUITES.values()].flatMap((suite) => suite.recognise?.(value) ?? []);
  return what
    ? [what, `check it with \`ruleproof playtest ${file}\`, or name it in a case (see docs/writing-cases.md)`]
    : undefined;
}
