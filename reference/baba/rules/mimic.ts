import { rulesAbout } from "../queries/query.ts";
import { derive, type Rule } from "../table/rule.ts";
import { isKnown } from "../world/nouns.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { enterListed } from "./enter.ts";
import { invertEach } from "./invert.ts";
import { reportMimicked } from "./reports.ts";

const MOST_COPIES = 250;

/** X MIMIC Y gives X a copy of each rule about Y. Copies are not copied again. */
export function expandMimic(world: World): void {
  const { table, ruleset } = world;
  if (!table.uses("mimic")) return;
  const mimics = table.rules.filter(({ verb }) => verb === "mimic");
  let copies = 0;
  for (const [index, mimic] of mimics.entries()) {
    // Quirk `baba.hide.mimic-last-digit`: a copy finds its MIMIC rule again by the last digit of that rule's number.
    const found = ruleset.has["baba.hide.mimic-rule"] ? mimics[((index + 1) % 10) - 1] : undefined;
    for (const copy of copiesFor(world, mimic)) {
      if (++copies > MOST_COPIES) {
        doom(world, "too-complex", "baba.rules.mimic-limit", mimic);
        return;
      }
      if (world.events) reportMimicked(world, world.events, copy, mimic);
      world.events?.applied("baba.rules.mimic-limit", mimic, copies === MOST_COPIES);
      if (world.events) table.copiedBy.set(copy, mimic);
      if (found) table.shownWith.set(copy, found);
      enterListed(world, copy);
    }
  }
}

function copiesFor(world: World, mimic: Rule): Rule[] {
  const { subject, target, conditions } = mimic;
  if (subject.not || target.not) return [];
  world.events?.applied("baba.word.mimic", mimic);
  const areKnown = isKnown(world, subject.word) && isKnown(world, target.word);
  world.events?.applied("baba.rules.known-nouns", mimic, !areKnown);
  if (!areKnown) return [];
  const denials = world.table.denials(subject, "mimic", target.word);
  world.events?.applied("baba.rules.mimic-conditions", mimic, denials.length > 0);
  if (denials.some((denial) => denial.conditions.length === 0)) return [];
  const further = [...conditions, ...invertEach(denials)];
  const rules = rulesAbout(world, target.word);
  const models = rules.filter((model) => model.verb !== "mimic" && !model.mimicked);
  world.events?.applied("baba.rules.mimic-once", mimic, models.length < rules.length);
  return models.map((model) => ({ ...derive(model, subject, model.target, further), mimicked: true }));
}
