import { isOrdinary } from "../board/names.ts";
import type { World } from "./world.ts";

export function isKnown(world: World, noun: string): boolean {
  return world.state.knownNouns.has(noun);
}

export function learnNoun({ state, budget }: World, noun: string): void {
  if (state.knownNouns.has(noun)) return;
  budget.spend(state.knownNouns.size);
  state.knownNouns = new Set(state.knownNouns).add(noun);
}

/** Those of the known nouns that pass a test, in hash order. */
export function knownNouns(world: World, isWanted: (noun: string) => boolean): string[] {
  world.budget.spend(world.state.knownNouns.size);
  return world.inHashOrder([...world.state.knownNouns].filter(isWanted));
}

/** The nouns that ALL and NOT range over. */
export function ordinaryNouns(world: World): string[] {
  return knownNouns(world, isOrdinary);
}
