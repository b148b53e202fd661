import { groupBy } from "../board/collections.ts";
import { isPlain, spell, type Term } from "../table/rule.ts";
import { Census } from "./census.ts";
import type { Test } from "./test.ts";

/**
 * Quirk `baba.cond.negated-argument`: WITHOUT wants every argument missing and NOT WITHOUT wants every one present, so
 * with several arguments both can be false. An argument listed n times asks for n objects.
 */
export function without(test: Test, args: readonly Term[], not: boolean): boolean {
  const census = new Census(test);
  return [...groupBy(args, spell).values()].every((repeats) => {
    const arg = repeats[0] as Term;
    return isPresent(test, census, arg, repeats.length, not) === not;
  });
}

function isPresent(test: Test, census: Census, arg: Term, wanted: number, not: boolean): boolean {
  const { world, subject } = test;
  if (isPlain(arg, "empty")) return world.board.emptyCount >= (subject.sort === "empty" ? wanted + 1 : wanted);
  if (isPlain(arg, "level") && (wanted === 1 || !not)) return hasLevels(test, wanted);
  if (arg.not)
    return census.claim(
      census.kindsFor(arg).filter((kind) => kind !== "text"),
      wanted,
    );
  return not ? census.claim([arg.word], wanted) : census.available(arg.word) >= wanted;
}

/** Quirk `baba.level.without-level`: the whole level counts as one LEVEL, even for itself. */
function hasLevels({ world, subject }: Test, wanted: number): boolean {
  return wanted === 1 || world.board.count("level") >= (subject.kind === "level" ? wanted : wanted - 1);
}
