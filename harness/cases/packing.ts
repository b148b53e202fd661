/** The versions of a case mostly share a board and expectations, and many cases a card rule. A pack holds each once. */

import type { Case } from "../../model/case.ts";
import { isMap, mapValues } from "../../model/fields.ts";

export interface Pack {
  shared: unknown[];
  /** Each number is a place in `shared`. A setup that is a map is shared field by field. */
  cases: (Omit<Case, "setup" | "moments"> & { setup: number | Record<string, number>; moments: number })[];
}

export function pack(cases: readonly Case[]): Pack {
  const places = new Map<string, number>();
  const shared: unknown[] = [];
  const share = (value: unknown): number => {
    const json = JSON.stringify(value);
    const place = places.get(json) ?? shared.push(value) - 1;
    places.set(json, place);
    return place;
  };
  return {
    shared,
    cases: cases.map(({ setup, moments, ...about }) => ({
      ...about,
      setup: isMap(setup) ? mapValues(setup, share) : share(setup),
      moments: share(moments),
    })),
  };
}

export function unpack({ shared, cases }: Pack): Case[] {
  return cases.map((packed) => {
    const { setup, moments } = packed;
    return Object.assign(packed as Omit<Case, "setup" | "moments">, {
      setup: typeof setup === "number" ? shared[setup] : mapValues(setup, (place) => shared[place]),
      moments: shared[moments] as Case["moments"],
    });
  });
}
