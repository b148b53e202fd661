import { isText, type Unit } from "../../board/things.ts";
import type { BabaObject } from "../../types.ts";
import type { Ability } from "../../vocabulary.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";

/** What would treat a path object differently if it appeared only after the first reading. */
const AT_APPEARANCE: readonly Ability[] = ["right", "up", "left", "down", "turn", "deturn", "weak", "follow"];

/** At level start: what the setup's `icon` and `path` ask of an engine, and where they lead beyond what is known. */
export function reportRoles(world: World, events: Events, setup: readonly BabaObject[]): void {
  if (!setup.some(({ icon, path }) => icon ?? path)) return;
  const { table, board, ruleset } = world;
  events.needs("baba.icon.any-object", "icons");
  events.open("baba.icon.any-object", "map-in-480", !ruleset.has["baba.icon.any-object"]);
  const mindsWhen = ({ kind }: Unit): boolean =>
    AT_APPEARANCE.some((word) => table.withFor(word, kind).length > 0) ||
    table.with("follow").some(({ target }) => target.word === kind);
  events.open("baba.select.path", "paths-at-start", () =>
    board.units.some((unit) => unit.role === "path" && mindsWhen(unit)),
  );
  events.open("baba.icon.hidden-is-there", "not-drawn", () =>
    board.units.some((unit) => unit.role === "hidden" && isText(unit)),
  );
}
