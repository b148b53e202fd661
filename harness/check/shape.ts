/** Holds a reply to the shape of a RESULT: its names and types, never its values. */

import { messageOf } from "../../model/errors.ts";
import { type Fields, isMap } from "../../model/fields.ts";
import { show } from "../../model/patterns/differences.ts";
import type { Result } from "../../reference/session.ts";
import { readResult } from "../adapters/protocol.ts";
import type { Findings, Remark } from "./findings.ts";
import { misnamed } from "./names.ts";
import type { Sample } from "./samples.ts";
import { USE_UTF8 } from "./wire.ts";

const RESULT_FORMS = 'reply {"state":{…}} or {"error":{"code":"kebab-case","message":"…"}}';

/** The reply as a RESULT, if it is one. */
export function checkResult(reply: unknown, findings: Findings): Result | undefined {
  let result: Result;
  try {
    result = readResult(reply);
  } catch (error) {
    findings.mistake(notAResult(reply, error));
    return undefined;
  }
  if (result.error && (!/^[a-z\d]+(?:-[a-z\d]+)*$/.test(result.error.code) || result.error.message === "")) {
    const problem = 'an error lacks a "message", or its "code" is not in kebab-case';
    findings.advise({ problem, fix: RESULT_FORMS, evidence: [show(reply)] });
  }
  return result;
}

function notAResult(reply: unknown, error: unknown): Remark {
  const evidence = [show(reply)];
  const [problem = ""] = messageOf(error).split(": ");
  if (!isMap(reply)) return { problem: `a reply is ${typeOf(reply)}, not an object`, fix: RESULT_FORMS, evidence };
  if ("status" in reply && !("state" in reply) && Object.keys(reply).length > 1)
    return { problem, fix: 'wrap the state: {"state":{…}}', evidence };
  const [renaming] = isMap(reply.error)
    ? misnamed(reply.error, ["code"], "an error", ["code", "message"])
    : misnamed(reply, ["state", "error"], "a reply");
  return { problem, fix: RESULT_FORMS, ...renaming?.remark, evidence };
}

/** `model` is the reference's state at the same point. */
export function stateMistakes(state: Fields, model: Fields, { suite, reports, fieldValues }: Sample): Remark[] {
  const where = `${suite.name} state`;
  const declared = Object.keys(model).filter((field) => reports.includes(field));
  const mayBe = (field: string): boolean => fieldValues.safeParse({ [field]: state[field] }).success;
  const ofField = (field: string): Remark[] => {
    const [value, path] = [state[field], `${where}.${field}`];
    if (value === null && mayBe(field)) return [];
    if (typeof value !== "string" || typeof model[field] !== "string" || mayBe(field))
      return valueMistakes(value, model[field], path);
    return [{ problem: `${path} cannot be ${show(value)}`, fix: `write a value such as ${show(model[field])}` }];
  };
  return [
    ...absentFields(state, declared, Object.keys(suite.fields), where),
    ...declared.filter((field) => state[field] !== undefined).flatMap(ofField),
  ];
}

function absentFields(map: Fields, wanted: readonly string[], known: readonly string[], where: string): Remark[] {
  const renamings = misnamed(map, wanted, where, known);
  const absent = wanted.filter((key) => map[key] === undefined && !renamings.some(({ meant }) => meant === key));
  const others = Object.keys(map).filter((key) => !known.includes(key));
  return [
    ...renamings.map(({ remark }) => remark),
    ...absent.map((key) => ({
      problem: `${where} lacks the field "${key}"`,
      fix:
        absent.length === 1 && others.length === 1 && renamings.length === 0
          ? `if ${show(others[0])} is that field, name it "${key}"`
          : 'give it in every state, or narrow "reports" in hello where the field is optional',
    })),
  ];
}

/** The items of a list are records. Any other map may be keyed by the game's own names, which a wrong engine may lack. */
function valueMistakes(value: unknown, model: unknown, path: string, isRecord = false): Remark[] {
  if (model === null || model === undefined) return [];
  if (typeOf(value) !== typeOf(model)) {
    const problem = `${path} is ${typeOf(value)}, not ${typeOf(model)}`;
    return [{ problem, fix: `write it as ${typeOf(model)}`, evidence: [`got ${show(value)}`, `like ${show(model)}`] }];
  }
  if (Array.isArray(value) && Array.isArray(model)) {
    // The order may be the engine's own, so a key that only some items have is asked of none.
    const isCommon = ([key]: [string, unknown]): boolean => model.every((item) => isMap(item) && key in item);
    const like = (item: unknown): unknown =>
      isMap(item) ? Object.fromEntries(Object.entries(item).filter(isCommon)) : item;
    return value.flatMap((item, index) => valueMistakes(item, like(model[index] ?? model[0]), `${path}[]`, true));
  }
  if (isMap(value) && isMap(model)) {
    const keys = Object.keys(model);
    return [
      ...(isRecord ? absentFields(value, keys, keys, path) : misnamed(value, keys, path).map(({ remark }) => remark)),
      ...keys
        .filter((key) => value[key] !== undefined)
        .flatMap((key) => valueMistakes(value[key], model[key], `${path}.${key}`)),
    ];
  }
  const differsInCase = value !== model && String(value).toLowerCase() === model;
  return differsInCase ? [{ problem: `${path} has capitals`, fix: `write ${show(model)}, not ${show(value)}` }] : [];
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "a list";
  return isMap(value) ? "an object" : `a ${typeof value}`;
}

/** What UTF-8 turns into when it is read as Latin-1, or when bytes that cannot be read are replaced or escaped. */
const MOJIBAKE = /[\u0080-\u00ff\ufffd]|\\ud[c-f]/;

/** Text that was never sent may be the engine's own, so it counts only if it looks broken or the right text is gone. */
export function garbledText(state: Fields, model: Fields, setup: unknown): Remark[] {
  const [given, sent] = [show(Object.keys(model).map((field) => state[field])), show([setup, model])];
  const isLost = (show(model).match(/\P{ASCII}+/gu) ?? []).some((text) => !given.includes(text));
  const stranger = given
    .match(/\P{ASCII}+|\?{2,}|(?:\\ud[c-f]\w\w)+|"":/gu)
    ?.find((text) => !sent.includes(text) && (isLost || MOJIBAKE.test(text)));
  if (stranger === undefined) return [];
  return [{ problem: "it garbles non-ASCII text", fix: USE_UTF8, evidence: [`the state has ${stranger}`] }];
}
