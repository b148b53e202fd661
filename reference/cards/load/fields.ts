import { type ErrorCode, fail } from "../errors.ts";
import { isInteger, isMap, isString, type JsonObject } from "../json.ts";
import { DesignSize } from "../limits.ts";
import type { Reporter } from "../tracing/reporter.ts";

/** A JSON type, and how to ask for it in a message. */
interface Shape<T> {
  readonly name: string;
  readonly fits: (value: unknown) => value is T;
}

export const STRING: Shape<string> = { name: "a string", fits: isString };
export const INTEGER: Shape<number> = { name: "an integer", fits: isInteger };
export const NUMBER: Shape<number> = { name: "a number", fits: (value) => typeof value === "number" };
export const STRINGS: Shape<string[]> = {
  name: "a list of strings",
  fits: (value): value is string[] => Array.isArray(value) && Array.from(value).every(isString),
};
const OBJECT: Shape<JsonObject> = { name: "an object", fits: isMap };

export function integerUpTo(most: number): Shape<number> {
  return {
    name: `an integer from 0 to ${most}`,
    fits: (value): value is number => isInteger(value) && value >= 0 && value <= most,
  };
}

/** What all the records of one input share. */
interface Reading {
  readonly code: ErrorCode;
  readonly size: DesignSize;
  readonly events: Reporter | undefined;
}

/** One record of the input, read strictly: a field of the wrong type is an error that names its path. */
export class Fields {
  readonly raw: JsonObject;
  readonly path: string;
  readonly #reading: Reading;

  static of(value: unknown, path: string, code: ErrorCode, events: Reporter | undefined): Fields {
    return new Fields(value, path, { code, size: new DesignSize(), events });
  }

  private constructor(value: unknown, path: string, reading: Reading) {
    this.path = path;
    this.#reading = reading;
    if (Array.isArray(value)) reading.events?.unsettled("cards.load.shape", "open:list-as-record");
    this.raw = OBJECT.fits(value) ? value : fail(reading.code, `${path} must be ${OBJECT.name}`);
  }

  get events(): Reporter | undefined {
    return this.#reading.events;
  }

  required<T>(key: string, shape: Shape<T>): T {
    const value = this.raw[key];
    return shape.fits(value) ? value : fail(this.#reading.code, `${this.path}.${key} must be ${shape.name}`);
  }

  /** May be absent, but not null. */
  optional<T>(key: string, shape: Shape<T>): T | undefined {
    return this.raw[key] === undefined ? undefined : this.required(key, shape);
  }

  nullable<T>(key: string, shape: Shape<T>): T | undefined {
    return this.raw[key] === null ? undefined : this.optional(key, shape);
  }

  record(key: string): Fields {
    return new Fields(this.raw[key], `${this.path}.${key}`, this.#reading);
  }

  /** Reads each entry of an optional map, in declaration order. */
  entries<T>(key: string, read: (map: Fields, name: string) => T): T[] {
    if (!this.optional(key, OBJECT)) return [];
    const map = this.record(key);
    const names = Object.keys(map.raw);
    this.#reading.size.add(names.length);
    return names.map((name) => read(map, name));
  }

  /** Reads an optional map whose entries are records. */
  records<T>(key: string, read: (record: Fields, name: string) => T): T[] {
    return this.entries(key, (map, name) => read(map.record(name), name));
  }
}
