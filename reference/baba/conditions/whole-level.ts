import { isPlain, type Term } from "../table/rule.ts";
import type { Infix } from "../vocabulary.ts";
import { Census } from "./census.ts";
import type { Answer, Test } from "./test.ts";

/**
 * Whether the arguments of a condition that looks around are satisfied for the whole level, which has neither
 * surroundings nor a facing.
 * Quirk `baba.level.above-object`: it asks only whether things exist anywhere on the board.
 */
export function forWholeLevel(test: Test, word: Infix, args: readonly Term[], forNot: boolean): Answer {
  if (word === "facing" || word === "seeing") return forNot ? false : "abort";
  const census = new Census(test);
  const isAboveOrLeft = word === "above" || word === "besideleft";
  let emptiesClaimed = 0;
  return args.every((arg) => {
    if (isPlain(arg, "text")) return true;
    // Quirk `baba.level.above-empty`.
    if (isPlain(arg, "empty")) return (forNot || !isAboveOrLeft) && ++emptiesClaimed <= test.world.board.emptyCount;
    // Quirks `baba.level.near-level` and `baba.level.above-level`.
    if (isPlain(arg, "level") && !forNot && word !== "on") return false;
    const mayReuse = arg.not && forNot && isAboveOrLeft;
    return (mayReuse ? new Census(test) : census).claim(census.kindsFor(arg), 1) || takesText(test, census, arg);
  });
}

/** Quirk `baba.level.not-text`: NOT TEXT is compared with the objects' full names, and no object is named `text`. */
function takesText({ world, subject }: Test, census: Census, { word }: Term): boolean {
  const taken = word === "text" && world.ruleset.has["baba.level.not-text"] && census.claim(["text"], 1);
  world.events?.quirk("baba.level.not-text", subject, taken);
  return taken;
}
