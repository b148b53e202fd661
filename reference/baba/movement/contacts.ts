import { NOTHING } from "../board/collections.ts";
import { type Empty, isGone, type Thing, type Unit } from "../board/things.ts";
import { destroy } from "../changes/destroy.ts";
import { does, floats, is, isFragile, isSafe, targetsOf } from "../queries/query.ts";
import { WordSet } from "../table/word-set.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { reportVictim } from "./reports/contacts.ts";
import type { Contact } from "./view.ts";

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

/**
 * Quirk `baba.move.unknown-kind`: a mover whose kind is no known noun eats nothing.
 * Quirk `baba.empty.eat-tested-ahead`: an empty's rule for the victim is tested on the victim's tile.
 */
function eats(world: World, asker: Thing, other: Thing): boolean {
  if (!isKnown(world, asker.kind)) return false;
  const hungry =
    asker.sort === "object"
      ? does(world, asker, "eat", other.kind)
      : targetsOf(world, asker, "eat").length > 0 && does(world, other.tile.empty, "eat", other.kind);
  world.events?.applied("baba.rules.broken-unseen", other, hungry && other.sort === "object" && other.broken);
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

/**
 * Lets a step's contacts take effect, up to one that destroys the stepper.
 * Quirk `baba.empty.open-shut-stack`: an empty is never gone, so it takes every key that enters it.
 */
export function settleContacts(world: World, stepper: Thing, contacts: readonly Contact[]): void {
  for (const { type, thing } of contacts) {
    if (isGone(thing)) continue;
    if (type === "eat" || (type === "crush" && thing.sort === "empty" && stepper.sort === "object")) {
      destroyOnContact(world, type, thing, stepper);
    }
    if (type !== "unlock" || isGone(stepper)) continue;
    world.events?.quirk(
      "baba.empty.open-shut-stack",
      [stepper, thing],
      () => thing.sort === "empty" && world.scratch.sinceTidy.destroyedEmpties.has(thing) && !isSafe(world, stepper),
    );
    if (!isSafe(world, thing)) destroyOnContact(world, type, thing, stepper);
    if (isSafe(world, stepper)) continue;
    destroyOnContact(world, type, stepper, thing);
    return;
  }
}

export function destroyOnContact(world: World, type: Contact["type"], victim: Thing, culprit: Thing): void {
  if (world.events) reportVictim(world, world.events, type, victim, culprit);
  destroy(world, victim);
}
