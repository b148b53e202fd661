import { rulesAbout } from "../queries/query.ts";
import { derive, type Rule } from "../table/rule.ts";
import { isKnown } from "../world/nouns.ts";
import type { World } from "../world/world.ts";
import { enterListed } from "./enter.ts";
import { invertEach } from "./invert.ts";

const MOST_COPIES = 250;

/** X MIMIC Y gives X a copy of each rule about Y. Copies are not copied again. */
export function expandMimic(world: World): void {
  let copies = 0;
  for (const mimic of world.table.with("mimic")) {
    for (const copy of copiesFor(world, mimic)) {
      if (++copies > MOST_COPIES) {
        world.state.doom = "too-complex";
        return;
      }
      enterListed(world, copy);
    }
  }
}

function copiesFor(world: World, { subject, target, conditions }: Rule): Rule[] {
  const { table } = world;
  if (subject.not || !isKnown(world, subject.word) || !isKnown(world, target.word)) return [];
  const denials = table.denials(subject, "mimic", target.word);
  const models = rulesAbout(world, target.word);
  if (denials.some((denial) => denial.conditions.length === 0)) return [];
  const further = [...conditions, ...invertEach(denials)];
  return models
    .filter((model) => model.verb !== "mimic" && !model.mimicked)
    .map((model) => ({ ...derive(model, subject, model.target, further), mimicked: true }));
}
