import { NOTHING } from "../board/collections.ts";
import type { Empty, Thing, Unit } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { does, floats, is, isFragile, isSafe, targetsOf } from "../queries/query.ts";
import { WordSet } from "../table/word-set.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";

/** Something that will happen to a thing ahead if the step onto its tile is taken. */
export interface Contact {
  readonly type: "unlock" | "eat" | "crush";
  readonly thing: Thing;
}

/** Quirk `baba.empty.float-ignored`: an empty's FLOAT is tested on the tile looked at, so two empties always agree. */
export function onOneLayer(world: World, asker: Thing, other: Thing): boolean {
  return floats(world, asker.sort === "empty" ? other.tile.empty : asker) === floats(world, other);
}

function unlocks(world: World, asker: Thing, other: Thing): boolean {
  const fits = is(world, asker, "open")
    ? is(world, other, "shut")
    : is(world, asker, "shut") && is(world, other, "open");
  return fits && !(isSafe(world, asker) && isSafe(world, other)) && onOneLayer(world, asker, other);
}

/** Quirk `baba.empty.eat-tested-ahead`: an empty's rule for the victim is tested on the victim's tile. */
function eats(world: World, asker: Thing, other: Thing): boolean {
  if (!isKnown(world, asker.kind)) return false;
  const hungry =
    asker.sort === "object"
      ? does(world, asker, "eat", other.kind)
      : targetsOf(world, asker, "eat").length > 0 && does(world, other.tile.empty, "eat", other.kind);
  return hungry && !isSafe(world, other) && onOneLayer(world, asker, other);
}

function crushes(world: World, asker: Thing, other: Thing): boolean {
  return isFragile(world, other) && onOneLayer(world, asker, other);
}

const CONTACT_WORDS = new WordSet("open", "eat", "weak");
const TESTS = { unlock: unlocks, eat: eats, crush: crushes };
const WITH_OBJECT = ["unlock", "eat", "crush"] as const;
const WITH_EMPTY = ["eat", "unlock", "crush"] as const;

function contactsWith(world: World, asker: Thing, thing: Thing, types: readonly Contact["type"][]): readonly Contact[] {
  if (!world.table.usesAny(CONTACT_WORDS)) return NOTHING;
  let contacts: readonly Contact[] = NOTHING;
  for (const type of types) if (TESTS[type](world, asker, thing)) contacts = [...contacts, { type, thing }];
  return contacts;
}

export function contactsWithObject(world: World, asker: Thing, unit: Unit): readonly Contact[] {
  return contactsWith(world, asker, unit, WITH_OBJECT);
}

export function contactsWithEmpty(world: World, asker: Thing, empty: Empty): readonly Contact[] {
  return contactsWith(world, asker, empty, WITH_EMPTY);
}

export function isGone(thing: Thing): boolean {
  return thing.sort === "object" && thing.gone;
}

/**
 * Lets a step's contacts take effect, up to one that destroys the stepper.
 * Quirk `baba.empty.open-shut-stack`: an empty is never gone, so it takes every key that enters it.
 */
export function settleContacts(world: World, stepper: Thing, contacts: readonly Contact[]): void {
  for (const contact of contacts) {
    const { type, thing } = contact;
    if (isGone(thing)) continue;
    world.observer?.contactMade(stepper, contact);
    if (type === "eat" || (type === "crush" && thing.sort === "empty" && stepper.sort === "object")) {
      destroy(world, thing);
    }
    if (type !== "unlock" || isGone(stepper)) continue;
    if (!isSafe(world, thing)) destroy(world, thing);
    if (isSafe(world, stepper)) continue;
    destroy(world, stepper);
    return;
  }
}
