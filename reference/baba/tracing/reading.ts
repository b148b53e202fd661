import type { Direction } from "../board/direction.ts";
import { classOf, isGroup } from "../board/names.ts";
import type { Tile, Unit } from "../board/things.ts";
import { meets } from "../queries/meets.ts";
import { assemble } from "../sentences/assemble.ts";
import { firstRefused } from "../sentences/grammar.ts";
import { isLetter } from "../sentences/letters.ts";
import type { Reading } from "../sentences/runs.ts";
import { isPlain, type Rule } from "../table/rule.ts";
import type { Scene } from "./scene.ts";

// Hooks for the words on the board, the grammar and the rule table.

/** The notes that are a white key under another name. */
const ENHARMONIC = /^([be]sharp|[cf]flat)/;

/** The verbs for which a repeated rule acts twice. */
const ADDING_VERBS = ["has", "make", "fear"];

export function foundLetterLine(scene: Scene, start: Tile, direction: Direction): void {
  const tiles = [start, ...scene.world.board.line(start, direction)];
  const end = tiles.findIndex(({ units }) => !units.some(isLetter));
  const stacks = tiles.slice(0, end < 0 ? undefined : end).filter(({ units }) => units.filter(isLetter).length > 1);
  scene.open("stacked-letters", stacks.length > 1);
}

function yieldsRules(reading: Reading, from: number): boolean {
  return assemble(reading.slice(from, firstRefused(reading, from))).rules.length > 0;
}

export function attempted(
  scene: Scene,
  reading: Reading,
  from: number,
  refused: number,
  retries: readonly number[],
): void {
  scene.quirk("parse.overlapping-not", retries.length > 1 && yieldsRules(reading, refused));
  scene.quirk("parse.prefix-restart", retries.length === 1 && retries[0] === from && yieldsRules(reading, refused));
  if (!yieldsRules(reading, from)) return;
  const accepted = reading.slice(from, refused);
  const classes = accepted.map(({ wordClass }) => wordClass).join(" ");
  scene.quirk("parse.not-before-and", /prefix( not)+ and/.test(classes));
  scene.quirk("parse.and-not-infix", /^(?:(?!infix).)*and( not)+ infix/.test(classes));
  scene.quirk(
    "stack.eleventh-word",
    accepted.some(({ choice }) => choice > 9),
  );
}

export function foundUnsupported(scene: Scene, rules: readonly Rule[]): void {
  scene.open(
    "unsupported-not-word",
    rules.some(({ subject }) => subject.not),
  );
}

export function builtTable(scene: Scene): void {
  const { table } = scene.world;
  const hasConditionalMember = (group: string): boolean =>
    table.members.get(group)?.some(({ conditions }) => conditions.length > 0) === true;
  for (const { subject, verb, target, conditions } of table.rules) {
    scene.quirk(
      "rules.garbled-inverse",
      conditions.some(({ garbled }) => garbled),
    );
    const isMany = subject.not !== (subject.word === "all") && !isGroup(subject.word);
    scene.quirk("rules.all-twice", isMany && ADDING_VERBS.includes(verb) && isPlain(target, "all"));
    scene.open(
      "all-of-nothing",
      conditions.some(({ word, args }) => args.length === 0 && classOf(word) === "infix"),
    );
    scene.open("enharmonic-note", verb === "play" && ENHARMONIC.test(target.word));
    if (!isGroup(target.word)) continue;
    const isComplement = verb === "is" && subject.not && subject.word !== target.word;
    scene.quirk("group.not-group-group2", isComplement && hasConditionalMember(subject.word));
    const excludesMany = verb === "is" && target.not && subject.not && isMany;
    scene.quirk("group.negated-exclusion", excludesMany && table.members.has(target.word));
    scene.quirk("group.verb-inherits-condition", verb !== "is" && hasConditionalMember(target.word));
  }
}

export function usedWordObjects(scene: Scene, units: ReadonlyMap<Unit, Rule>): void {
  const { world } = scene;
  scene.wordObjects = new Map([...units].map(([unit, rule]) => [unit, { rule, met: meets(world, rule, unit) }]));
  for (const unit of units.keys()) {
    const holds = world.table.withFor("word", unit.kind).map((rule) => meets(world, rule, unit));
    scene.quirk("rules.word-first-rule", holds.indexOf(true) > 0);
  }
}
