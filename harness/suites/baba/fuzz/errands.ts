/** Plays a real level, in which things lie far apart: the player walks up to something, and pushes on into it. */

import { wordOf } from "../../../../model/baba/notation.ts";
import { groupBy } from "../../../../model/collections.ts";
import type { Declaration } from "../../../../model/declaration.ts";
import { BY_FACING } from "../../../../reference/baba/board/direction.ts";
import type { BabaObject, BabaSetup, BabaState } from "../../../../reference/baba/types.ts";
import type { Result } from "../../../../reference/session.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import type { ReferenceGame } from "../../../fuzz/reference-game.ts";
import { setupOf } from "./edits.ts";
import { actionsFor } from "./keys.ts";
import { DIRECTIONS, type Direction, holdersOf, playersIn, standsStill } from "./sight.ts";

const STEPS = { least: 60, most: 200 };
/** How much each sort of thing draws the player. A goal would end the game, and a wall soon tells all that it has. */
const APPEAL = { word: 1, movable: 4, harmless: 2, harmful: 1, wall: 0.3, goal: 0.3 };
/** How often the next errand is to the thing that was last met, from whichever side. So things get carried far. */
const PERSISTENCE = 0.6;

type Sort = keyof typeof APPEAL;

/** A tile that the player can walk to, with the way back to where it stands. */
interface Reached {
  x: number;
  y: number;
  from?: Reached;
  key?: Direction;
}

/** The last step of a walk, which leads into an object. */
interface Meeting extends Reached {
  name: string;
}

export function runErrands(dice: Dice, declaration: Declaration, game: ReferenceGame): void {
  const declared = actionsFor(declaration, setupOf(game));
  const others = declared.filter((action) => !DIRECTIONS.some((direction) => direction === action));
  const often = { undo: 6, wait: 4, tick: 2, restart: 0.3 } as Record<string, number>;
  const end = game.actions.length + dice.int(STEPS.least, STEPS.most);
  let lastMet: string | undefined;

  const nextKeys = (state: BabaState): string[] => {
    const players = state.status === "playing" ? playersIn(state) : [];
    const repeated = (action: string, most: number): string[] =>
      dice.times(1, action === "restart" ? 1 : most, () => action);
    if (players.length === 0) {
      // What else moves goes on without the player, and a condition may bring it back.
      const way = ["undo", "restart"].find((action) => declared.includes(action));
      return way && dice.chance(0.7) ? repeated(way, 3) : repeated(dice.pick(declared), 3);
    }
    if (others.length > 0 && dice.chance(0.15))
      return repeated(dice.weighted(others.map((action) => [often[action] ?? 0.3, action] as const)), 6);
    const meeting = chooseMeeting(dice, setupOf(game), state, dice.pick(players), lastMet);
    lastMet = meeting?.name;
    const onward = meeting?.key ?? dice.pick(DIRECTIONS);
    return [...keysTo(meeting), ...dice.times(meeting ? 0 : 1, dice.pick([1, 2, 6]), () => onward)];
  };

  for (let idle = 0; game.isOpen && game.actions.length < end && idle < 20 && declared.length > 0; idle++) {
    for (const key of nextKeys(game.state as BabaState)) {
      const before = game.state as BabaState;
      game.play(declared.includes(key) ? key : dice.pick(declared));
      const after = game.state as BabaState;
      if (standsStill(before, after)) break;
      idle = 0;
      if (key !== "undo" && before.rules.join() !== after.rules.join()) break;
    }
  }
}

/** The rules and the number of objects. All states without a player are one stage, as nothing follows from them. */
export function stageOf({ state }: Result): string {
  const { rules, objects, status } = state as BabaState;
  const isLive = status === "playing" && holdersOf(state as BabaState, "you", "you2").length > 0;
  return isLive ? `${objects.length} ${rules.toSorted()}` : "";
}

function chooseMeeting(
  dice: Dice,
  setup: BabaSetup,
  state: BabaState,
  player: BabaObject,
  lastMet: string | undefined,
): Meeting | undefined {
  const sortOf = sorter(state);
  const byName = groupBy(meetingsOf(setup, state, player, sortOf), ({ name }) => name);
  const again = lastMet && ["word", "movable"].includes(sortOf(lastMet)) ? byName.get(lastMet) : undefined;
  // The nearest come first, and those are of the same object.
  if (again && dice.chance(PERSISTENCE)) return dice.pick(again.slice(0, 4));
  if (byName.size === 0) return undefined;
  return dice.pick(dice.weighted([...byName].map(([name, meetings]) => [APPEAL[sortOf(name)], meetings] as const)));
}

function sorter(state: BabaState): (name: string) => Sort {
  const holders: [Sort, string[]][] = [
    ["movable", holdersOf(state, "push", "pull", "swap")],
    ["wall", holdersOf(state, "stop")],
    ["harmful", holdersOf(state, "defeat", "sink", "hot", "tele", "shift")],
    ["goal", holdersOf(state, "win", "end")],
  ];
  return (name) => (wordOf(name) ? "word" : (holders.find(([, names]) => names.includes(name))?.[0] ?? "harmless"));
}

/** Breadth first, over the tiles on which nothing happens. */
function meetingsOf(
  { width, height }: BabaSetup,
  { objects }: BabaState,
  player: BabaObject,
  sortOf: (name: string) => Sort,
): Meeting[] {
  const byTile = groupBy(objects, ({ x, y }) => y * width + x);
  const [queue, seen] = [[player] as Reached[], new Set([player.y * width + player.x])];
  const meetings: Meeting[] = [];
  for (const from of queue) {
    for (const key of DIRECTIONS) {
      const [x, y] = [from.x + BY_FACING[key].dx, from.y + BY_FACING[key].dy];
      if (x < 0 || y < 0 || x >= width || y >= height || seen.has(y * width + x)) continue;
      const there = byTile.get(y * width + x) ?? [];
      for (const { name } of there) meetings.push({ x, y, from, key, name });
      if (there.some(({ name }) => sortOf(name) !== "harmless")) continue;
      seen.add(y * width + x);
      queue.push({ x, y, from, key });
    }
  }
  return meetings;
}

function keysTo(reached: Reached | undefined): Direction[] {
  const keys: Direction[] = [];
  for (let at = reached; at?.key; at = at.from) keys.push(at.key);
  return keys.reverse();
}
