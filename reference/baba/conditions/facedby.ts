import { DIRECTIONS, type Direction } from "../board/direction.ts";
import { isText, type Tile, type Unit } from "../board/things.ts";
import { isPlain, type Term } from "../table/rule.ts";
import { facingFor } from "./facing.ts";
import type { Test } from "./test.ts";

/** Whether every argument of FACEDBY is satisfied. Each tile in turn serves as many as it can. */
export function facedBy(test: Test, args: readonly Term[]): boolean {
  const { world, subject } = test;
  const firstLevel = args.findIndex((arg) => isPlain(arg, "level"));
  let wanted = args.filter((_, index) => index !== firstLevel);
  for (const direction of DIRECTIONS) {
    const tile = world.board.next(subject.tile, direction);
    const back = direction.opposite;
    const unclaimed = [...world.board.on(tile)];
    wanted = wanted.filter((arg) =>
      arg.word === "empty" ? isEmptyFacing(test, tile, back) === arg.not : !claim(test, unclaimed, arg, back),
    );
  }
  return wanted.length === 0;
}

function isEmptyFacing(test: Test, tile: Tile, direction: Direction): boolean {
  return tile.isEmpty && facingFor(test, tile.empty, test.inquiry(0)) === direction;
}

/** Quirk `baba.facedby.negated-noun`: the NOT turns around the whole question, "is it of this kind and facing me?" */
function claim({ world, subject }: Test, unclaimed: Unit[], { word, not }: Term, direction: Direction): boolean {
  const isFacer = (unit: Unit): boolean => unit.kind === word && unit.facing === direction;
  const index = unclaimed.findIndex((unit) => (not ? !isText(unit) && !isFacer(unit) : isFacer(unit)));
  if (index < 0) return false;
  const [claimed] = unclaimed.splice(index, 1) as [Unit];
  world.events?.quirk("baba.facedby.negated-noun", [subject, claimed], claimed.facing !== direction);
  return true;
}
