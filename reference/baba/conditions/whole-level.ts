import { isPlain, type Term } from "../table/rule.ts";
import type { Infix } from "../vocabulary.ts";
import { Census } from "./census.ts";
import type { Answer, Test } from "./test.ts";

/**
 * The conditions that look around, for the whole level, which has neither surroundings nor a facing.
 * Quirk `baba.level.above-object`: they ask only whether things exist anywhere on the board.
 */
export function forWholeLevel(test: Test, word: Infix, args: readonly Term[], not: boolean): Answer {
  if (word === "facing" || word === "seeing") return not || "abort";
  const census = new Census(test);
  const isAboveOrLeft = word === "above" || word === "besideleft";
  let emptiesClaimed = 0;
  const isSatisfied = (arg: Term): boolean => {
    if (isPlain(arg, "text")) return true;
    // Quirk `baba.level.above-empty`.
    if (isPlain(arg, "empty")) return (not || !isAboveOrLeft) && ++emptiesClaimed <= test.world.board.emptyCount;
    // Quirks `baba.level.near-level` and `baba.level.above-level`.
    if (isPlain(arg, "level") && !not && word !== "on") return false;
    const mayReuse = arg.not && not && isAboveOrLeft;
    return (mayReuse ? new Census(test) : census).claim(census.kindsFor(arg), 1);
  };
  return args.every(isSatisfied) !== not;
}
