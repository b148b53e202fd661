import type { Unit } from "../board/things.ts";
import type { World } from "../world/world.ts";

// Quirk `baba.change.emptied-ghost`: a dead object is listed on its tile again until the next tidy. Only some questions
// find it there, so it is listed just while one of them is being answered.

export function leaveGhost({ scratch: { sinceTidy } }: World, unit: Unit): void {
  sinceTidy.ghosts ??= [];
  sinceTidy.ghosts.push(unit);
}

/** The answer to a question that takes the ghosts for objects. */
export function amongGhosts<Args extends unknown[]>(
  question: (world: World, ...args: Args) => boolean,
  world: World,
  ...args: Args
): boolean {
  const { sinceTidy } = world.scratch;
  const { ghosts } = sinceTidy;
  if (!ghosts) return question(world, ...args);
  world.budget.spend(ghosts.length);
  // The questions that this one asks in turn must not list them a second time.
  sinceTidy.ghosts = undefined;
  const answer = whileListed(ghosts, () => question(world, ...args));
  world.events?.quirk("baba.change.emptied-ghost", ghosts, () => answer !== question(world, ...args));
  sinceTidy.ghosts = ghosts;
  return answer;
}

function whileListed(ghosts: readonly Unit[], ask: () => boolean): boolean {
  for (const ghost of ghosts) ghost.tile.units.push(ghost);
  try {
    return ask();
  } finally {
    for (const { tile } of ghosts) tile.units.pop();
  }
}
