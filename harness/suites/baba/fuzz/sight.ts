/** What a player sees at a glance. It goes by the listed rules alone, which is enough to choose a key by. */

import type { BabaObject, BabaState } from "../../../../reference/baba/types.ts";

export const DIRECTIONS = ["right", "up", "left", "down"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** Every word of the rules that give one of these properties, among which are their subjects. */
export function holdersOf({ rules }: BabaState, ...properties: string[]): string[] {
  const endings = properties.map((property) => ` is ${property}`);
  return rules.filter((rule) => endings.some((ending) => rule.endsWith(ending))).flatMap((rule) => rule.split(" "));
}

export function playersIn(state: BabaState): BabaObject[] {
  const subjects = holdersOf(state, "you", "you2");
  return state.objects.filter(({ name }) => subjects.includes(name));
}

/** Whether a step left the objects where they were. It leans on the reference listing them in a steady order. */
export function standsStill(before: BabaState, after: BabaState): boolean {
  const isSame = ({ name, x, y, dir }: BabaObject, other?: BabaObject): boolean =>
    x === other?.x && y === other.y && name === other.name && dir === other.dir;
  return (
    before.objects.length === after.objects.length &&
    before.level.x === after.level.x &&
    before.level.y === after.level.y &&
    before.objects.every((object, index) => isSame(object, after.objects[index]))
  );
}
