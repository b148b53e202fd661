import { type Direction, DOWN, LEFT, RIGHT, UP } from "../board/direction.ts";
import type { Tile } from "../board/things.ts";
import { countOf, isPlain, type Term } from "../table/rule.ts";
import { Claims, unitsOn } from "./claims.ts";
import type { Answer, Test } from "./test.ts";

// Each function tells whether every argument is satisfied.
// Quirk `baba.empty.not-empty-argument`: each condition has its own idea of NOT EMPTY.

export function on(test: Test, args: readonly Term[], forNot: boolean): Answer {
  if (forNot) return onForNotOn(test, args);
  if (test.subject.sort === "empty") return args.every((arg) => isPlain(arg, "level")) || "abort";
  if (args.some((arg) => isPlain(arg, "empty"))) return "abort";
  const claims = new Claims(test, unitsOn(test, [test.subject.tile]));
  // NOT EMPTY scores once for every object left, and the total must come out exactly.
  const scores = args.map((arg) => (arg.word === "empty" ? claims.claimRest() : Number(claims.claim(arg))));
  return scores.reduce((total, score) => total + score, 0) === args.length;
}

/** Quirk `baba.empty.not-on-empty`: in NOT ON, an empty is on an empty, namely itself. */
function onForNotOn(test: Test, args: readonly Term[]): boolean {
  const { world, subject } = test;
  const { tile } = subject;
  world.events?.quirk("baba.empty.not-on-empty", subject, subject.sort === "empty" && countOf(args, "empty") > 0);
  const claims = new Claims(test, unitsOn(test, [tile]));
  return args.every((arg) => (isPlain(arg, "empty") ? tile.units.length === 0 : claims.claim(arg)));
}

export function near(test: Test, args: readonly Term[]): boolean {
  return foundOn(test, args, test.world.board.square(test.subject.tile, 1));
}

export function nextTo(test: Test, args: readonly Term[]): boolean {
  const neighbours = [LEFT, UP, DOWN, RIGHT].map((direction) => test.world.board.next(test.subject.tile, direction));
  return foundOn(test, args, neighbours);
}

/** ABOVE, BELOW and the two BESIDEs, which see through everything. */
export function along(test: Test, args: readonly Term[], direction: Direction): boolean {
  return foundOn(test, args, test.world.board.line(test.subject.tile, direction));
}

function foundOn(test: Test, args: readonly Term[], tiles: readonly Tile[]): boolean {
  const { subject } = test;
  const claims = new Claims(test, unitsOn(test, tiles));
  const isOccupied = (tile: Tile): boolean => !tile.inside || tile.units.some((unit) => unit !== subject);
  let emptiesClaimed = 0;
  return args.every((arg) => {
    if (arg.word !== "empty") return claims.claim(arg);
    if (arg.not) return emptiesClaimed > 0 || tiles.some(isOccupied);
    return ++emptiesClaimed <= tiles.filter((tile) => tile.isEmpty && tile.empty !== subject).length;
  });
}
