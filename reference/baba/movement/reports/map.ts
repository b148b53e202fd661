import { NOTHING } from "../../board/collections.ts";
import { DIRECTIONS, type Direction, NONE } from "../../board/direction.ts";
import { isIcon, isText, leadsToLevel, type Role, type Tile, type Unit } from "../../board/things.ts";
import { holders, is, isReversed } from "../../queries/query.ts";
import type { BabaObject } from "../../types.ts";
import type { Ability } from "../../vocabulary.ts";
import type { Events } from "../../world/events.ts";
import type { Keys } from "../../world/keyboard.ts";
import type { World } from "../../world/world.ts";
import { notesOf } from "./notes.ts";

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

/** A SELECT object has been offered a tile. */
export function reportDestination(world: World, events: Events, unit: Unit, tile: Tile, keys: Keys): void {
  const others = tile.units.filter((other) => other !== unit);
  const jumpers = [...notesOf(world).jumpers].filter((other) => other !== unit);
  const hasRole = (...roles: readonly Role[]): boolean => others.some(({ role }) => role && roles.includes(role));
  const about = [unit, ...others];
  events.applied("baba.select.icon-states", about, hasRole("open", "locked", "hidden"));
  events.applied("baba.select.path", about, hasRole("path"));
  events.applied("baba.move.select-landing", about, others.length > 0 && tile !== unit.tile);
  events.applied(
    "baba.icon.any-object",
    about,
    others.some((other) => leadsToLevel(other) && !isIcon(other)),
  );
  events.applied("baba.select.twice", unit, notesOf(world).jumpers.has(unit));
  const pressed = keys.mode === "tick" ? keys.pressed : keys;
  events.open("baba.select.wait-clears-facing", "select-on-wait", pressed?.direction === NONE && hasRole("open"));
  const isMisplaced = (other: Unit): boolean =>
    other.role !== undefined && others.includes(other) !== (other.tile === tile);
  const searchesTiles = (["still", "reverse", ...DIRECTIONS.map(({ locked }) => locked)] as const).some((word) =>
    world.table.withFor(word, unit.kind).some(({ conditions }) => conditions.length > 0),
  );
  events.quirk(
    "baba.select.old-tile",
    unit,
    jumpers.some((other) => searchesTiles || isMisplaced(other)),
  );
}

export function reportJump(world: World, events: Events, unit: Unit, tile: Tile, facing: Direction): void {
  const staysPut = tile === unit.tile;
  const { jumpers } = notesOf(world);
  events.emit("baba.move.select", "jumped", unit, { tile, word: "select", direction: facing });
  events.applied("baba.word.select", unit);
  events.applied("baba.base.cursor-select", unit, unit.kind === "cursor");
  events.applied("baba.move.attendant", unit, () =>
    tile.units.some((other) => is(world, other, "push") || is(world, other, "swap")),
  );
  events.applied("baba.move.reverse", unit, () => isReversed(world, unit));
  events.quirk("baba.select.wait-clears-facing", unit, staysPut && unit.facing !== NONE);
  events.quirk("baba.select.jump-counts", unit, staysPut && unit.facing === NONE && !world.history.current.counts);
  if (!staysPut) jumpers.add(unit);
  noteMount(world, unit, tile.units.filter(leadsToLevel));
}

function noteMount(world: World, rider: Unit, mounts: readonly Unit[]): void {
  const mount = mounts.find((other) => other !== rider && (other.role === "open" || other.role === "path"));
  if (mount) notesOf(world).riders.set(rider, mount);
  else notesOf(world).riders.delete(rider);
}

/** As a turn begins. An object rides on a path only if it started there. */
export function reportRiders(world: World, events: Events): void {
  const isFirst = world.history.turnNumber === 1;
  const selecting = events.detect(() => holders(world, "select")) ?? NOTHING;
  events.applied(
    "baba.base.cursor-select",
    undefined,
    world.board.count("cursor") > 0 && !selecting.some(({ kind }) => kind === "cursor"),
  );
  for (const unit of selecting) {
    if (!isIcon(unit)) noteMount(world, unit, isFirst ? unit.tile.units : unit.tile.units.filter(leadsToLevel));
  }
}

/** As a turn ends: the game may put a SELECT object back on what it has been parted from. */
export function reportRiding(world: World, events: Events): void {
  for (const [rider, mount] of notesOf(world).riders) {
    events.open("baba.move.select", "riding", !rider.gone && !mount.gone && rider.tile !== mount.tile);
  }
}
