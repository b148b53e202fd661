import { addNew, NOTHING } from "../../board/collections.ts";
import type { Direction } from "../../board/direction.ts";
import type { Thing } from "../../board/things.ts";
import type { ClauseId } from "../../clauses.ts";
import type { Happening } from "../../event.ts";
import { is, isFragile } from "../../queries/query.ts";
import { stickingWord } from "../../queries/stuck.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import { lookAhead } from "../look.ts";
import type { Effort } from "../view.ts";

/** What keeps a thing from going. */
interface Obstacle {
  readonly clause: ClauseId;
  readonly word: string | undefined;
  /** The things that it would have to push, and last the wall, unless that is the border. */
  readonly things: readonly Thing[];
  readonly pushes: boolean;
}

/** Follows a push to the wall or the border at which it fails. This is for detectors alone. */
function obstacleOf(effort: Effort, thing: Thing, tried: Set<string> = new Set()): Obstacle | undefined {
  const { world, direction, cause } = effort;
  const { border, walls, pushables } = lookAhead(world, thing, direction, cause);
  if (border) return { clause: "baba.border.blocks", word: undefined, things: NOTHING, pushes: false };
  const [wall] = walls;
  if (wall) return { ...reasonOf(world, wall, direction), things: [wall], pushes: false };
  for (const next of pushables) {
    if (isFragile(world, next) || !addNew(tried, `${next.tile.x} ${next.tile.y} ${next.kind}`)) continue;
    const obstacle = obstacleOf(effort, next, tried);
    if (obstacle) return { ...obstacle, things: [next, ...obstacle.things], pushes: true };
  }
  return undefined;
}

function reasonOf(world: World, wall: Thing, direction: Direction): Pick<Obstacle, "clause" | "word"> {
  const sticking = is(world, wall, "push") ? stickingWord(world, wall, direction) : undefined;
  const word = sticking ?? (is(world, wall, "stop") ? "stop" : "pull");
  if (wall.sort === "empty") return { clause: "baba.empty.stop", word };
  if (word === "stop") return { clause: "baba.word.stop", word };
  if (word === "pull") return { clause: "baba.pull.solid", word };
  if (word === "hold") return { clause: "baba.level.hold", word };
  return { clause: word === "still" ? "baba.locked.still" : "baba.locked.pushed", word };
}

/** A thing has met an obstacle. The event is under the given clause, or else under the obstacle's own. */
export function reportObstacle(effort: Effort, events: Events, thing: Thing, kind: Happening, clause?: ClauseId): void {
  const { world, direction } = effort;
  // With no obstacle in sight, it is a remembered answer that has failed the push.
  const obstacle = events.detect(() => obstacleOf(effort, thing));
  const { things = NOTHING, pushes = true } = obstacle ?? {};
  const about = [thing, ...things];
  const own = pushes || !obstacle ? "baba.word.push" : obstacle.clause;
  const tile = world.board.at(thing.tile.x + direction.dx, thing.tile.y + direction.dy);
  events.emit(clause ?? own, kind, about, { tile, direction, word: pushes ? "push" : obstacle?.word });
  if (clause) events.applied(own, about);
  if (!pushes) return;
  if (obstacle) events.applied(obstacle.clause, about);
  events.weigh(about, () => ({
    "baba.move.push": true,
    "baba.basics.push-chain": things.filter((other) => is(world, other, "push")).length > 1,
  }));
}
