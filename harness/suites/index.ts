/** The parts of a suite that only some commands need. Each loads on demand: a run of the bundled cases needs none. */

import type { Diagnosis } from "../../model/causes/diagnosis.ts";
import type { Fuzzing } from "../fuzz/fuzzing.ts";
import type { Authoring } from "./authoring.ts";
import type { Playtesting } from "./playtesting.ts";

interface Loaders {
  authoring(): Promise<Authoring>;
  fuzzing(): Promise<Fuzzing>;
  playtesting(): Promise<Playtesting>;
  diagnosis(): Promise<Diagnosis>;
}

const LOADERS: ReadonlyMap<string, Loaders> = new Map<string, Loaders>([
  [
    "baba",
    {
      authoring: async () => (await import("./baba/authoring.ts")).babaAuthoring,
      fuzzing: async () => (await import("./baba/fuzz/index.ts")).babaFuzzing,
      playtesting: async () => (await import("./baba/playtest/index.ts")).playtestLevel,
      diagnosis: async () => (await import("../../model/baba/diagnosis/index.ts")).babaDiagnosis,
    },
  ],
  [
    "cards",
    {
      authoring: async () => (await import("./cards/authoring.ts")).cardsAuthoring,
      fuzzing: async () => (await import("./cards/fuzz/index.ts")).cardsFuzzing,
      playtesting: async () => (await import("./cards/playtest/index.ts")).playtestRule,
      diagnosis: async () => (await import("../../model/cards/diagnosis.ts")).cardsDiagnosis,
    },
  ],
]);

function loadersOf(suite: string): Loaders {
  const loaders = LOADERS.get(suite);
  if (!loaders) throw new Error(`the harness does not know the suite "${suite}"`);
  return loaders;
}

export function authoringOf(suite: string): Promise<Authoring> {
  return loadersOf(suite).authoring();
}

export function playtestingOf(suite: string): Promise<Playtesting> {
  return loadersOf(suite).playtesting();
}

export function fuzzingOf(suite: string): Promise<Fuzzing> {
  return loadersOf(suite).fuzzing();
}

export function diagnosisOf(suite: string): Promise<Diagnosis> {
  return loadersOf(suite).diagnosis();
}
