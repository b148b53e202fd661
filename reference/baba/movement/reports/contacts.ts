import { isGone, type Thing } from "../../board/things.ts";
import { is } from "../../queries/query.ts";
import type { Events } from "../../world/events.ts";
import type { World } from "../../world/world.ts";
import type { Contact } from "../view.ts";

/** By what is destroyed: an object by another, an empty, or an object by an empty. */
const CLAUSES = {
  unlock: { ofObject: "baba.move.unlock", ofEmpty: "baba.empty.unlock", byEmpty: "baba.empty.unlock" },
  eat: { ofObject: "baba.move.eat", ofEmpty: "baba.empty.eaten", byEmpty: "baba.empty.eats" },
  crush: { ofObject: "baba.fall.crush", ofEmpty: "baba.empty.weak", byEmpty: "baba.empty.weak" },
} as const;

/** A contact is about to destroy something. */
export function reportVictim(world: World, events: Events, type: Contact["type"], victim: Thing, culprit: Thing): void {
  if (isGone(victim)) return;
  const about = [victim, culprit];
  const { ofObject, ofEmpty, byEmpty } = CLAUSES[type];
  const clause = victim.sort === "empty" ? ofEmpty : culprit.sort === "empty" ? byEmpty : ofObject;
  const word = wordOf(world, events, type, victim);
  events.emit(clause, "destroyed", about, { word });
  events.applied(`baba.word.${word}`, about);
  events.applied("baba.empty.eats", about, clause === "baba.empty.eaten" && culprit.sort === "empty");
  events.applied("baba.move.destruction", about, clause !== "baba.fall.crush");
}

function wordOf(world: World, events: Events, type: Contact["type"], victim: Thing): "eat" | "weak" | "shut" | "open" {
  if (type !== "unlock") return type === "eat" ? "eat" : "weak";
  return events.detect(() => is(world, victim, "shut")) ? "shut" : "open";
}
