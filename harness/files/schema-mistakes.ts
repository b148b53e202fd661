import { z } from "zod";
import type { Mistake } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { suggest } from "../../model/hints.ts";
import { clip } from "../../model/text.ts";
import type { Path, YamlFile } from "./yaml.ts";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map",
};

/** A map that takes only these keys, and meets any other with the nearest of them. */
export function closedMap<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  // The keys travel in the issue's message, as the issue itself does not carry them.
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === "unrecognized_keys" ? Object.keys(shape).join(" ") : undefined;
  return z.strictObject(shape, { error }) as z.ZodObject<Shape, z.core.$strict>;
}

/** One of some lower-case words, written in any case. */
export function keyword<const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(words));
}

/** Text that is not blank, trimmed. */
export const someText: z.ZodString = z.string().trim().min(1).regex(/\S|^$/);

/** Checks the value at a path of a file, and adds what is wrong with it to `mistakes`. */
export function check<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  source: YamlFile,
  at: Path,
  mistakes: Mistake[],
): Value | undefined {
  const { data, error } = schema.safeParse(value, { reportInput: true });
  for (const { path, problem, fix } of explainAll(error?.issues ?? [], at))
    mistakes.push(source.mistake(path, problem, fix));
  return data;
}

interface Explanation {
  path: Path;
  problem: string;
  fix: string;
}

/** A map with a misspelt key also fails the checks on what is left of it, which would only mislead. */
function explainAll(issues: readonly Issue[], base: Path): Explanation[] {
  const misspelt = new Set(issues.filter(({ code }) => code === "unrecognized_keys").map(({ path }) => path.join()));
  const causes = issues.filter(({ code, path }) => code !== "custom" || !misspelt.has(path.join()));
  return causes.flatMap((issue) => explain(issue, base));
}

function explain(issue: Issue, base: Path): Explanation[] {
  const path = [...base, ...issue.path];
  const key = path.findLast((part) => typeof part === "string");
  const subject = key === undefined ? "the file" : `${typeof path.at(-1) === "number" ? "this item of " : ""}"${key}"`;
  const found = clip(String(JSON.stringify(issue.input)), 60);
  if (issue.input === undefined && issue.code !== "custom")
    return [{ path, problem: `${subject} is missing`, fix: "add it" }];
  switch (issue.code) {
    case "invalid_union":
      return explainAll(closestBranch(issue), path);
    case "unrecognized_keys":
      return issue.keys.map((unknown) => ({
        path: [...path, unknown],
        problem: `unknown key "${unknown}"`,
        fix: suggest(unknown, issue.message.split(" "), "remove it; docs/writing-cases.md lists the keys"),
      }));
    case "invalid_type": {
      const wanted = TYPE_NAMES[issue.expected] ?? issue.expected;
      const problem = `${subject} must be ${wanted}, but ${issue.input === null ? "it is empty" : `it is ${found}`}`;
      const quotable = issue.expected === "string" && typeof issue.input !== "object";
      return [{ path, problem, fix: quotable ? "put it in quotes" : `write ${wanted}` }];
    }
    case "invalid_value": {
      const fix = suggest(typeof issue.input === "string" ? issue.input : found, issue.values.map(String));
      return [{ path, problem: `${subject} cannot be ${found}`, fix }];
    }
    case "too_small":
      return issue.origin === "number"
        ? [{ path, problem: `${subject} is too small`, fix: `make it at least ${issue.minimum}` }]
        : [{ path, problem: `${subject} is empty`, fix: "fill it in, or leave it out" }];
    case "too_big":
      return [{ path, problem: `${subject} is past the limit of ${issue.maximum}`, fix: "make it smaller" }];
    default:
      return [{ path, problem: `${subject} cannot be ${found}`, fix: issue.message }];
  }
}

/** The alternative that the writer meant: one of the right type, that knows the most of the keys written. */
function closestBranch({ errors, input }: z.core.$ZodIssueInvalidUnion): Issue[] {
  const wantsOperator = isMap(input) && Object.keys(input).some((key) => key.startsWith("$"));
  const misfit = (issues: Issue[]): number => {
    const [first] = issues.filter(({ path }) => path.length === 0);
    if (first?.code === "invalid_union") return misfit(closestBranch(first));
    if (first?.code === "unrecognized_keys") return 1;
    return first?.code === "invalid_type" || (first?.code === "invalid_value" && typeof input === "object") ? 2 : 0;
  };
  const branches = wantsOperator ? errors.toReversed() : errors;
  return branches.toSorted((a, b) => misfit(a) - misfit(b))[0] ?? [];
}
