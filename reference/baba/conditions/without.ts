import { groupBy } from "../board/collections.ts";
import { isGroup } from "../board/names.ts";
import { countOf, isPlain, spell, type Term } from "../table/rule.ts";
import { Census } from "./census.ts";
import type { Answer, Test } from "./test.ts";

/**
 * Quirk `baba.cond.negated-argument`: WITHOUT wants every argument missing and NOT WITHOUT wants none missing, so with
 * several arguments both can be false. An argument listed n times asks for n objects.
 */
export function without(test: Test, args: readonly Term[], not: boolean): Answer {
  if (args.length === 0) return "abort";
  const leftover = args.findIndex(({ word }) => isGroup(word));
  if (leftover >= 0) return !not && endsAtLevel(test, args, leftover) ? false : "abort";
  const lists = [...groupBy(args, spell).values()] as Repeats[];
  const census = new Census(test);
  if (!not) return lists.every((repeats) => isMissing(test, census, repeats));
  return test.world.ruleset.has["baba.cond.not-without"] ? noneMissing(test, lists) : allPresent(test, lists);
}

/** One argument, as often as it is listed. */
type Repeats = [Term, ...Term[]];

/** Quirk `baba.cond.without-abort`: a LEVEL that is listed once ends the test before it comes to the group word. */
function endsAtLevel({ world, subject }: Test, args: readonly Term[], leftover: number): boolean {
  const ends = countOf(args, "level") === 1 && countOf(args.slice(0, leftover), "level") === 1;
  world.events?.quirk("baba.cond.without-abort", subject, ends && world.ruleset.has["baba.cond.without-abort"]);
  return ends;
}

function isMissing(test: Test, census: Census, repeats: Repeats): boolean {
  const { world, subject } = test;
  const [arg] = repeats;
  const wanted = repeats.length;
  if (isPlain(arg, "empty")) return world.board.emptyCount < (subject.sort === "empty" ? wanted + 1 : wanted);
  if (isPlain(arg, "level")) return !hasLevels(test, wanted);
  if (!arg.not) return census.available(arg.word) < wanted;
  const kinds = census.kindsFor(arg).filter((kind) => kind !== "text");
  return !census.claim(kinds, wanted);
}

/** Quirk `baba.level.without-level`: the whole level counts as one LEVEL, even for itself. */
function hasLevels({ world, subject }: Test, wanted: number): boolean {
  return wanted === 1 || world.board.count("level") >= (subject.kind === "level" ? wanted : wanted - 1);
}

/** NOT WITHOUT's own test, in which the plain arguments claim objects too. */
function allPresent(test: Test, lists: readonly Repeats[]): boolean {
  const census = new Census(test);
  return lists.every((repeats) => {
    const [{ word, not }] = repeats;
    const claimsNoIcon = word === "level" && repeats.length === 1;
    return not || word === "empty" || claimsNoIcon
      ? !isMissing(test, census, repeats)
      : census.claim([word], repeats.length);
  });
}

/** Quirk `baba.cond.not-without`: each repeat asks for as many objects as there are repeats, and a lone LEVEL for none. */
function noneMissing(test: Test, lists: readonly Repeats[]): boolean {
  const census = new Census(test);
  const met =
    lists.some((repeats) => repeats.length === 1 && isPlain(repeats[0], "level")) ||
    lists.every((repeats) => repeats.every(() => !isMissing(test, census, repeats)));
  test.world.events?.quirk("baba.cond.not-without", test.subject, () => met !== allPresent(test, lists));
  return met;
}
