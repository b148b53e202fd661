import type { Conditional } from "../rules/rule.ts";
import type { World } from "../world/world.ts";
import { type Inquiry, meets } from "./list.ts";

export function someObjectMeets(world: World, kind: string, rule: Conditional, inquiry: Inquiry): boolean {
  for (const unit of world.board.ofKind(kind)) if (meets(world, rule, unit, inquiry)) return true;
  return false;
}
