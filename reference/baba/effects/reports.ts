import { addTo, NOTHING } from "../board/collections.ts";
import type { Thing, Tile, Unit } from "../board/things.ts";
import { dropsOnCondition, isDrop } from "../changes/creation-reports.ts";
import type { ClauseId } from "../clauses.ts";
import { does, holders, is, isPlayer, isSafe, touching } from "../queries/query.ts";
import { hasLock } from "../queries/stuck.ts";
import type { Ability, Property } from "../vocabulary.ts";
import type { Events } from "../world/events.ts";
import type { World } from "../world/world.ts";

// The events of the end-of-turn effects on objects. Nothing here changes the game.

/** The words that destroy by overlap. */
export type Hazard = "sink" | "boom" | "weak" | "melt" | "defeat" | "open" | "shut" | "eat" | "bonus";

/** Besides its word's clause, the one that gives an effect's details. */
const DETAILS: Partial<Record<Hazard, ClauseId>> = {
  sink: "baba.destroy.sink",
  boom: "baba.destroy.blast",
  melt: "baba.word.hot",
  open: "baba.destroy.unlock",
  shut: "baba.destroy.unlock",
  eat: "baba.destroy.eat",
  bonus: "baba.destroy.endings",
};

export function reportCondemnation(
  world: World,
  events: Events,
  victim: Unit,
  word: Hazard,
  culprits: readonly Thing[],
  safe: boolean,
): void {
  const parties = [victim, ...culprits.filter((culprit) => culprit !== victim)];
  if (safe) {
    events.emit("baba.word.safe", "spared", parties, { word });
  } else {
    events.emit(`baba.word.${word}`, "destroyed", parties, { word });
  }
  events.applied("baba.destroy.safe", parties, world.table.withFor("safe", victim.kind).length > 0);
  const detail = DETAILS[word];
  if (detail) events.applied(detail, parties);
  events.applied("baba.destroy.layers", parties, victim.floating && parties.length > 1);
}

export function reportNewborn(world: World, events: Events, unit: Unit): void {
  events.emit("baba.change.create", "spared", unit, { word: "weak" });
  if (isDrop(unit)) events.quirk("baba.has.spawn-immune", unit, () => !isSafe(world, unit));
}

/** Whether the eaten go together or one by one shows in the conditions of a later victim's HAS rules. */
export function reportEaten({ table, ruleset }: World, events: Events, victims: readonly Unit[]): void {
  if (!victims.slice(1).some((unit) => dropsOnCondition(table, unit))) return;
  if (ruleset.has["baba.has.eaten-together"]) events.applied("baba.has.eaten-together", victims);
  else events.open("baba.has.conditional", "eaten-together");
}

export function reportGoal(
  events: Events,
  word: "end" | "win",
  player: Unit,
  goal: Unit,
  players: readonly Unit[],
): void {
  const parties = [...new Set([player, goal])];
  events.emit(`baba.word.${word}`, word === "win" ? "won" : "ended", parties, { word });
  events.applied("baba.destroy.layers", parties, player.floating && goal !== player);
  reportSomePlayers(events, player.tile.units, players);
}

/** An effect has reached some objects, and there are players beside them that it has not. */
export function reportSomePlayers(events: Events, reached: readonly Unit[], players: readonly Unit[]): void {
  if (reached.length === 0) return;
  events.applied(
    "baba.basics.any-player",
    reached,
    () => new Set([...reached, ...players]).size > new Set(reached).size,
  );
}

/** Reports the objects that share a tile, and that an effect would bring together but for FLOAT. */
export function reportLayers(world: World, events: Events): void {
  if (!events.hearsAll || !world.state.anyMarked) return;
  const isApart = (unit: Unit): boolean => unit.floating && unit.tile.units.some(({ floating }) => !floating);
  const pairs = events.detect(() =>
    world.board.units
      .filter(isApart)
      .flatMap((above) =>
        world.board
          .on(above.tile)
          .flatMap((below) =>
            !below.floating && (wouldMeet(world, above, below) || wouldMeet(world, below, above))
              ? [[above, below]]
              : [],
          ),
      ),
  );
  for (const pair of pairs ?? NOTHING) {
    events.emit("baba.word.float", "spared", pair, { word: "float" });
    events.applied("baba.destroy.layers", pair);
  }
}

function wouldMeet(world: World, unit: Unit, other: Unit): boolean {
  const has = (property: Property): boolean => is(world, unit, property);
  return (
    has("sink") ||
    has("weak") ||
    (has("hot") && is(world, other, "melt")) ||
    (has("open") && is(world, other, "shut")) ||
    does(world, unit, "eat", other.kind) ||
    ((["defeat", "bonus", "end", "win"] as const).some(has) && isPlayer(world, other))
  );
}

/** These words say with whom an overlap counts, so they have a say in one that comes to nothing. */
export function reportIdleOverlaps(world: World, events: Events): void {
  for (const word of ["open", "shut", "bonus", "end", "win"] as const) {
    if (!world.table.uses(word)) continue;
    events.applied(`baba.word.${word}`, undefined, () =>
      holders(world, word).some((unit) => touching(world, unit).length > 0),
    );
  }
}

/** The words of each effect. */
const EFFECT_WORDS: readonly (readonly Ability[])[] = [
  ["done"],
  ["more"],
  ["hold"],
  ["sink"],
  ["boom"],
  ["weak"],
  ["hot", "melt"],
  ["defeat"],
  ["open", "shut"],
  ["eat"],
  ["make"],
  ["bonus", "end", "win"],
];

/** The order matters where something came or went, on a tile whose objects have to do with two effects or more. */
export function reportOrder(world: World, events: Events, since: number): void {
  const { board, table, dictionary, history } = world;
  if (history.current.entries.length === since) return;
  events.applied("baba.destroy.order", undefined, () => {
    const kindsOn = new Map<Tile, string[]>();
    const tags = new Set<number>();
    for (const entry of history.current.entries.slice(since)) {
      if (entry.type === "creation") tags.add(entry.tag);
      if ("unit" in entry) addTo(kindsOn, board.at(entry.x, entry.y), dictionary.meaningOf(entry.unit.name).kind);
    }
    for (const { tag, tile, kind } of board.units) if (tags.has(tag)) addTo(kindsOn, tile, kind);
    return [...kindsOn].some(([tile, changed]) => {
      const kinds = [...changed, ...board.on(tile).map(({ kind }) => kind)];
      const concerns = (word: Ability): boolean => kinds.some((kind) => table.withFor(word, kind).length > 0);
      return EFFECT_WORDS.filter((words) => words.some(concerns)).length > 1;
    });
  });
}

export function reportPickUp(world: World, events: Events, unit: Unit, carrier: Unit, isSecondStep: boolean): void {
  if (unit.keeper === carrier.tag) return;
  const about = [unit, carrier];
  events.applied("baba.word.hold", about);
  events.applied("baba.hold.which", about, () => unit.keeper !== undefined || is(world, unit, "hold"));
  events.applied("baba.hold.order", about, isSecondStep);
}

export function reportFetch(world: World, events: Events, unit: Unit, carrier: Unit): void {
  const about = [unit, carrier];
  events.emit("baba.word.hold", "carried", about, { tile: carrier.tile, word: "hold" });
  events.weigh(about, () => {
    const { entries } = world.history.current;
    world.budget.spend(entries.length);
    return {
      "baba.hold.returns": entries.some((entry) => entry.type === "move" && entry.tag === unit.tag),
      "baba.hold.order": carrier.tile.units.some((other) => other !== carrier) || is(world, unit, "more"),
      "baba.hold.stuck": hasLock(world, unit),
    };
  });
}

export function reportBrokenOn(events: Events, { units }: Tile, kind: string): void {
  for (const unit of units) events.applied("baba.rules.broken-unseen", unit, unit.broken && unit.kind === kind);
}
