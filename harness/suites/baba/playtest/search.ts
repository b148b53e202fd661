/** Looks for the shortest way out of a level, breadth first, in all its versions side by side. */

import { inVersion, type Level } from "../../../../model/baba/levels/level.ts";
import { differencesOf } from "../../../../model/baba/levels/play.ts";
import { mayHave } from "../../../../model/baba/levels/vocabulary.ts";
import type { Search } from "../../../../model/baba/playtest.ts";
import { hasLeftLevel } from "../../../../model/baba/status.ts";
import { type BabaAction, type BabaState, startBaba } from "../../../../reference/baba/index.ts";
import type { Game } from "../../../../reference/game.ts";
import { hashOf } from "../../../files/hash.ts";

type Games = Game<BabaState, BabaAction>[];

/** A game takes some 50 kB, so a position is kept as the way to it. */
interface Way {
  before?: Way;
  move?: BabaAction;
}

export interface SearchLimits {
  positions: number;
  /** By `performance.now()`. */
  deadline: number;
  onProgress?(positions: number): void;
}

export function searchLevel(level: Level, { positions, deadline, onProgress }: SearchLimits): Search {
  const start = level.versions.map((version) => startBaba(inVersion(level.setup, version)));
  const actions = actionsIn(level);
  const seen = new Set([keyOf(start)]);
  let parting: BabaAction[] | undefined = differ(start) ? [] : undefined;
  let depth = 0;
  const ending = (end: Search["end"]): Search => ({ end, positions: seen.size, depth, parting });

  for (let ways: Way[] = [{}]; ways.length > 0; depth++) {
    const longer: Way[] = [];
    for (const before of ways) {
      onProgress?.(seen.size);
      const here = after(start, movesOf(before));
      for (const move of actions) {
        if (performance.now() > deadline) return ending("time-limit");
        const [games, way] = [after(here, [move]), { before, move }];
        const key = keyOf(games);
        if (seen.has(key)) continue;
        if (seen.size >= positions) return ending("position-limit");
        seen.add(key);
        if (!parting && differ(games)) parting = movesOf(way);
        if (games.some((game) => game.over && hasLeftLevel(game.state().status)))
          return { ...ending("found"), solution: movesOf(way) };
        if (games.some(({ over }) => !over)) longer.push(way);
      }
    }
    ways = longer;
  }
  return ending("exhausted");
}

function actionsIn({ setup: { objects } }: Level): BabaAction[] {
  const second = mayHave(objects, "you2") ? (["right2", "up2", "left2", "down2"] as const) : [];
  const clock = mayHave(objects, "level") && mayHave(objects, "auto") ? (["tick"] as const) : [];
  return ["right", "up", "left", "down", "wait", ...second, ...clock];
}

function after(games: Games, moves: readonly BabaAction[]): Games {
  const clones = games.map((game) => game.clone());
  for (const game of clones) for (const move of moves) game.play(move);
  return clones;
}

function movesOf(way: Way): BabaAction[] {
  const moves: BabaAction[] = [];
  for (let step: Way | undefined = way; step?.move; step = step.before) moves.push(step.move);
  return moves.reverse();
}

function keyOf(games: Games): string {
  return hashOf(games.map((game) => game.key()));
}

function differ([one, other]: Games): boolean {
  return !!one && !!other && differencesOf(one.state(), other.state()).length > 0;
}
