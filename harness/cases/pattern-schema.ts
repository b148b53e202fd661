import { z } from "zod";
import { closedMap } from "../files/schema-mistakes.ts";

const LIST_TESTS = ["$includes", "$excludes", "$length"];

/** A union takes a branch that has only mild faults for the one that was meant, so these must not be mild. */
function decisive(error: string): z.core.$ZodCustomParams {
  return { error, abort: true };
}

function operatorMap(shape: z.ZodRawShape): z.ZodType {
  return closedMap(shape)
    .partial()
    .refine(
      (map) => {
        const keys = Object.keys(map);
        return keys.length === 1 || (keys.length > 1 && keys.every((key) => LIST_TESTS.includes(key)));
      },
      decisive(`use one operator; only ${LIST_TESTS.join(", ")} may share a map`),
    )
    .meta({ minProperties: 1, anyOf: [{ maxProperties: 1 }, { propertyNames: { enum: LIST_TESTS } }] });
}

function anywhere(schema: z.ZodType): z.ZodRawShape {
  return { $absent: z.literal(true), $oneOf: z.array(schema).min(1) };
}

/** A plain value, or an operator that stands for one. */
export function valuePattern(schema: z.ZodType): z.ZodType {
  return z.union([schema, operatorMap(anywhere(schema))]);
}

export function listPattern(item: z.ZodType): z.ZodType {
  const list = z.array(item);
  const tests = { $unordered: list, $includes: list.min(1), $excludes: list.min(1), $length: z.int().min(0) };
  return z.union([list, operatorMap({ ...anywhere(list), ...tests })]);
}

/** A map with known keys, of which a pattern gives any. */
export function fieldsPattern(shape: z.ZodRawShape): z.ZodType {
  return mapPattern(closedMap(shape).partial());
}

/** A map whose keys are the user's names. */
export function namesPattern(value: z.ZodType): z.ZodType {
  return mapPattern(z.record(z.string().regex(/^(?!\$)/), value));
}

function mapPattern(map: z.ZodType): z.ZodType {
  return z.union([map, operatorMap({ ...anywhere(map), $exact: map })]);
}

/** What `expect` holds: some of a state's fields, or a list of allowed outcomes. `rules` is JSON Schema for what the suite checks in code. */
export function statePattern(shape: z.ZodRawShape, rules: z.GlobalMeta = {}): z.ZodType {
  const fields = closedMap(shape)
    .partial()
    .refine((map) => Object.keys(map).length > 0, decisive("name at least one field of the state"))
    .meta({ minProperties: 1, ...rules });
  return z.union([fields, closedMap({ $oneOf: z.array(fields).min(1) })]);
}
