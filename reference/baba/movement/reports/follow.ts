import { NONE } from "../../board/direction.ts";
import type { Unit } from "../../board/things.ts";
import { targetsOf } from "../../queries/query.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";

export function reportFollowing(world: World, events: Events, follower: Unit, neighbour: Unit | undefined): void {
  events.applied("baba.word.follow", follower);
  events.weigh(follower, () => {
    const nouns = targetsOf(world, follower, "follow");
    return {
      "baba.facing.follow": neighbour === undefined,
      "baba.facing.follow-adjacent": neighbour !== undefined,
      "baba.facing.five": neighbour !== undefined && follower.facing === NONE,
      "baba.facing.timing": world.history.current.counts,
      "baba.empty.as-target": nouns.includes("empty"),
      "baba.level.icon-target": nouns.includes("level"),
    };
  });
}
