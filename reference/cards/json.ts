import { isInteger, isMap } from "../json.ts";
import { exactInteger } from "./limits.ts";

export { isInteger, isMap };

export type JsonObject = Readonly<Record<string, unknown>>;

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

// A node's content is never checked for shape: a field of the wrong type reads as if it were absent.

export function fieldsOf(value: unknown): JsonObject {
  return isMap(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return isString(value) ? value : "";
}

export function integerOr(value: unknown, fallback: number): number {
  return isInteger(value) ? exactInteger(value) : fallback;
}
