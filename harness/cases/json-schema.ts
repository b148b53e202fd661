/** The schema of case files as JSON Schema, with the rules between keys that the loader checks in code. */

import { z } from "zod";
import type { Suite } from "../../model/suite.ts";
import { SUITES } from "../../model/suites.ts";
import { versionsOf } from "../../model/versions.ts";
import type { Authoring } from "../suites/authoring.ts";
import { authoringOf } from "../suites/index.ts";
import { caseSchema, expectKey, fileSchema } from "./schema.ts";

type Schema = z.core.JSONSchema.BaseSchema;

export async function jsonSchema(): Promise<Schema> {
  const files = await Promise.all(
    [...SUITES.values()].map(async (suite) => {
      const authoring = await authoringOf(suite.name);
      const eachCase = caseSchema(suite, authoring).meta({ allOf: caseRules(suite, authoring) });
      return fileSchema(suite, eachCase).meta({ allOf: fileRules(suite) });
    }),
  );
  return z.toJSONSchema(z.union(files).meta({ title: "ruleproof case file" }), {
    io: "input",
    target: "draft-7",
    reused: "ref",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema: schema }) => {
      if (zodSchema instanceof z.ZodEnum && schema.enum) inAnyCase(schema, schema.enum.map(String));
    },
  });
}

/** The list stays beside the pattern, for editors to complete from. */
function inAnyCase(schema: Schema, words: string[]): void {
  const spellings = words.map((word) => word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`));
  schema.anyOf = [{ enum: words }, { pattern: `^\\s*(?:${spellings.join("|")})\\s*$` }];
  delete schema.enum;
}

const having = (...keys: string[]): Schema => ({ type: "object", required: keys });
const havingAny = (keys: readonly string[]): Schema => ({ anyOf: keys.map((key) => having(key)) });
const holding = (key: string, schema: Schema): Schema => ({ ...having(key), properties: { [key]: schema } });
const listWith = (item: Schema): Schema => ({ type: "array", contains: item });
const when = (condition: Schema, ...rules: Schema[]): Schema => ({ anyOf: [{ not: condition }, { allOf: rules }] });
/** Of a case: its start or one of its steps is so. */
const somewhere = (checks: Schema): Schema => ({ anyOf: [checks, holding("steps", listWith(checks))] });

function caseRules(suite: Suite, { setupKeys, neededKeys }: Authoring): Schema[] {
  const expectKeys = ["expect", ...versionsOf(suite).map(expectKey)];
  return [
    when(having("setup"), { not: havingAny(Object.keys(setupKeys)) }),
    { anyOf: [having("setup"), having(...neededKeys)] },
    when(having("error"), { not: { anyOf: [havingAny(expectKeys), holding("steps", listWith({}))] } }),
    somewhere(havingAny([...expectKeys, "error"])),
    ...choicesOf(suite).map((chosen) => when(naming(suite, chosen), ...versionRules(suite, chosen))),
  ];
}

/** A case without versions of its own has the file's, or else its setup's, or else the first. */
function fileRules(suite: Suite): Schema[] {
  const [first, ...later] = versionsOf(suite);
  if (first === undefined) return [{}];
  const inheriting = (...rules: Schema[]): Schema =>
    holding("cases", { type: "array", items: when({ not: having("versions") }, ...rules) });
  const bySetup = [
    ...later.map((version) => when(setupOf(version), ...versionRules(suite, [version]))),
    when({ not: { anyOf: later.map(setupOf) } }, ...versionRules(suite, [first])),
  ];
  return [
    when({ not: having("versions") }, inheriting(...bySetup)),
    ...choicesOf(suite).map((chosen) => when(naming(suite, chosen), inheriting(...versionRules(suite, chosen)))),
  ];
}

/** Every set of versions that a case can have. */
function choicesOf(suite: Suite): string[][] {
  const sets: string[][] = [[]];
  for (const version of versionsOf(suite)) sets.push(...sets.map((set) => [...set, version]));
  return sets.slice(1);
}

function naming(suite: Suite, chosen: readonly string[]): Schema {
  const allOf = versionsOf(suite).map((version) => {
    const listed = listWith({ enum: [version, Number(version)] });
    return chosen.includes(version) ? listed : { not: listed };
  });
  return holding("versions", { allOf });
}

function setupOf(version: string): Schema {
  return holding("setup", holding("version", { const: version }));
}

function versionRules(suite: Suite, chosen: readonly string[]): Schema[] {
  const others = versionsOf(suite).filter((version) => !chosen.includes(version));
  const unused = [having("expect", ...chosen.map(expectKey)), ...others.map((version) => having(expectKey(version)))];
  const contrary = versionsOf(suite).filter((version) => chosen.some((other) => other !== version));
  return [
    { not: { anyOf: [somewhere({ anyOf: unused }), ...contrary.map(setupOf)] } },
    ...chosen.map((version) => somewhere(havingAny(["expect", expectKey(version), "error"]))),
  ];
}
