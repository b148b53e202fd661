/** Finds expectations that no engine could fail, which would pass for checks. */

import { type Fields, isMap } from "../../model/fields.ts";
import { isOperator, matches, valueAt } from "../../model/patterns/match.ts";
import type { Path } from "../files/yaml.ts";

/** Why a value or a name cannot occur, and what to write instead. Undefined if it can occur. */
export type Objection = (value: never) => [why: string, fix: string] | undefined;

/** What a part of the state can be in one scenario, even on an engine with bugs. `{}` allows anything. */
export interface Domain {
  /** All of its values, where they are few. */
  values?: readonly unknown[];
  objection?: Objection;
  /** For a list. */
  items?: Domain;
  /** For a map that always has these keys. */
  fields?: Record<string, Domain>;
  /** For a map whose keys are names. */
  names?: { objection: Objection; each: Domain };
}

interface VacuousPart {
  path: Path;
  problem: string;
  fix: string;
}

export function vacuousParts(expect: Fields, state: Domain): VacuousPart[] {
  const listsChoices = JSON.stringify(expect).includes('"$oneOf"');
  if (listsChoices && samplesOf(state).every((sample) => matches(expect, sample)))
    return [{ path: [], problem: "this allows every outcome, so it cannot fail", fix: "list only the right ones" }];
  return denials(expect, state, []);
}

/** One value for each mix of the parts that have few values. The other parts hold what no pattern matches. */
function samplesOf({ values, fields }: Domain): readonly unknown[] {
  if (!fields) return values ?? [Number.NaN];
  return Object.entries(fields).reduce<Fields[]>(
    (maps, [key, field]) => maps.flatMap((map) => samplesOf(field).map((value) => ({ ...map, [key]: value }))),
    [{}],
  );
}

interface Part {
  pattern: unknown;
  domain: Domain;
  path: Path;
  /** Why its key cannot occur. */
  stray?: ReturnType<Objection>;
}

/** The patterns within a pattern that say what must be there. */
function partsOf(pattern: unknown, domain: Domain, path: Path): Part[] {
  const each = (list: readonly unknown[] | undefined, within: Domain | undefined, ...key: string[]): Part[] =>
    within && list
      ? list.map((item, index) => ({ pattern: item, domain: within, path: [...path, ...key, index] }))
      : [];
  const entries = (map: Fields | undefined, ...key: string[]): Part[] =>
    Object.entries(map ?? {}).map(([name, item]) => ({
      pattern: item,
      domain: domain.names?.each ?? (valueAt(domain.fields ?? {}, name) as Domain | undefined) ?? {},
      path: [...path, ...key, name],
      stray: domain.names?.objection(name as never),
    }));
  if (Array.isArray(pattern)) return each(pattern, domain.items);
  if (!isOperator(pattern)) return isMap(pattern) ? entries(pattern) : [];
  return [
    ...each(pattern.$oneOf, domain, "$oneOf"),
    ...each(pattern.$includes, domain.items, "$includes"),
    ...each(pattern.$unordered, domain.items, "$unordered"),
    ...entries(pattern.$exact, "$exact"),
  ];
}

function isAbsence(pattern: unknown): boolean {
  return isOperator(pattern) && pattern.$absent === true;
}

function vacuous(path: Path, operator: string, [why, fix]: [string, string]): VacuousPart {
  return { path, problem: `${why}, so this ${operator} cannot fail`, fix };
}

/** Each `$excludes` and `$absent` that denies what could not be there anyway. */
function denials(pattern: unknown, domain: Domain, path: Path): VacuousPart[] {
  const excluded = (isOperator(pattern) && pattern.$excludes) || [];
  return [
    ...excluded.flatMap((item, index) => impossible(item, domain.items ?? {}, [...path, "$excludes", index])),
    ...partsOf(pattern, domain, path).flatMap((part) =>
      part.stray && isAbsence(part.pattern)
        ? [vacuous(part.path, "$absent", part.stray)]
        : denials(part.pattern, part.domain, part.path),
    ),
  ];
}

/** Why nothing could match an item of `$excludes`. */
function impossible(pattern: unknown, domain: Domain, path: Path): VacuousPart[] {
  const own = isMap(pattern) ? incomplete(pattern, domain) : domain.objection?.(pattern as never);
  if (own) return [vacuous(path, "$excludes", own)];
  return partsOf(pattern, domain, path).flatMap((part) =>
    part.stray && !isAbsence(part.pattern)
      ? [vacuous(part.path, "$excludes", part.stray)]
      : impossible(part.pattern, part.domain, part.path),
  );
}

/** A pattern may leave a field out, but may not ask that the value lacks it. */
function incomplete(pattern: Fields, { fields = {} }: Domain): ReturnType<Objection> {
  const isExact = Object.keys(pattern).length === 0 || isMap(pattern.$exact);
  const given = isMap(pattern.$exact) ? pattern.$exact : pattern;
  if (isAbsence(pattern)) return ["what is absent is in no list", "name the item that must not be there"];
  const lacking = Object.keys(fields).find((key) => isExact && given[key] === undefined);
  return lacking ? [`every item has "${lacking}"`, "give the keys that mark the item, without $exact"] : undefined;
}
