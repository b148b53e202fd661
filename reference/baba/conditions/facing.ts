import { type Direction, directionNamed, NONE } from "../board/direction.ts";
import type { Subject } from "../board/things.ts";
import { facingOf } from "../queries/empty-facing.ts";
import { countOf, type Inquiry, type Term } from "../table/rule.ts";
import { Claims, unitsOn } from "./claims.ts";
import type { Answer, Test } from "./test.ts";

/**
 * The facing of a subject, for a condition. An empty's comes from rules, which may ask for it in turn. If the same rule
 * asks again the game never finishes, and here the empty then has none.
 */
export function facingFor({ world, rule }: Test, subject: Subject, inquiry?: Inquiry): Direction {
  if (subject.sort !== "empty") return facingOf(world, subject);
  const { seekingFacing } = world.scratch;
  if (seekingFacing.includes(rule)) {
    world.events?.open("baba.empty.facing-on-direction", "empty-facing-recursion");
    return NONE;
  }
  world.scratch.seekingFacing = [...seekingFacing, rule];
  const direction = facingOf(world, subject, inquiry);
  world.scratch.seekingFacing = seekingFacing;
  return direction;
}

/**
 * Whether every argument of FACING is satisfied.
 * Quirk `baba.empty.facing-count`: EMPTY claims nothing, so it may be listed any number of times.
 */
export function facing(test: Test, args: readonly Term[], forNot: boolean): Answer {
  const { world, subject } = test;
  const direction = ownFacing(test);
  world.events?.applied("baba.facing.five", subject, direction === NONE);
  if (direction === NONE && !forNot) return "abort";
  const ahead = world.board.next(subject.tile, direction);
  world.events?.quirk(
    "baba.empty.facing-count",
    subject,
    direction !== NONE && ahead.isEmpty && countOf(args, "empty") > 1,
  );
  const claims = new Claims(test, unitsOn(test, [ahead]));
  const isFaced = args.every((arg) => {
    if (directionNamed(arg.word)) return (arg.word === direction.name) !== arg.not;
    // Quirk `baba.cond.not-facing-no-facing`: with no facing every noun counts as faced, so NOT FACING it is false too.
    if (direction === NONE) return true;
    return arg.word === "empty" ? ahead.isEmpty !== arg.not : claims.claim(arg);
  });
  world.events?.quirk("baba.cond.not-facing-no-facing", subject, direction === NONE && isFaced);
  return isFaced;
}

/** Quirk `baba.empty.facing-test`: the visited set ends the recursion, and so also blinds a rule that is being felt. */
function ownFacing(test: Test): Direction {
  const { world, subject } = test;
  if (subject.sort !== "empty" || !world.ruleset.has["baba.empty.facing-test"]) return facingFor(test, subject);
  if (!test.revisited) return facingFor(test, subject, test.inquiry(0));
  world.events?.quirk(
    "baba.empty.facing-test",
    subject,
    () => !!test.caller?.orients || facingOf(world, subject) !== NONE,
  );
  return NONE;
}
