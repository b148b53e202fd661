import { directionNamed, NONE } from "../board/direction.ts";
import { facingOf } from "../queries/empty-facing.ts";
import type { Term } from "../table/rule.ts";
import { Claims, unitsOn } from "./claims.ts";
import type { Answer, Test } from "./test.ts";

/** Whether the subject is an empty whose facing is being worked out, and so cannot be asked for it. */
export function isBeingOriented({ world, subject }: Test): boolean {
  return subject.sort === "empty" && world.scratch.pending.has("facing");
}

/**
 * Whether every argument of FACING is satisfied.
 * Quirk `baba.empty.facing-count`: EMPTY claims nothing, so it may be listed any number of times.
 */
export function facing(test: Test, args: readonly Term[], not: boolean): Answer {
  if (isBeingOriented(test)) return "abort";
  const { world, subject } = test;
  const direction = facingOf(world, subject);
  if (direction === NONE && !not) return "abort";
  const ahead = world.board.next(subject.tile, direction);
  const claims = new Claims(test, unitsOn(test, [ahead]));
  return args.every((arg) => {
    if (directionNamed(arg.word)) return (arg.word === direction.name) !== arg.not;
    // With no facing every noun counts as faced, so that NOT FACING it is false as well.
    if (direction === NONE) return true;
    return arg.word === "empty" ? ahead.isEmpty !== arg.not : claims.claim(arg);
  });
}
