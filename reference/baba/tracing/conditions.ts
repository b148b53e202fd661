import { NONE } from "../board/direction.ts";
import { isIcon, type Unit } from "../board/things.ts";
import { answerInfix } from "../conditions/answer.ts";
import { feeling } from "../conditions/feeling.ts";
import { Test } from "../conditions/test.ts";
import { facingOf } from "../queries/empty-facing.ts";
import { meets } from "../queries/meets.ts";
import { is } from "../queries/query.ts";
import { type Condition, type Inquiry, isPlain, type Rule, spell, type Term } from "../table/rule.ts";
import type { Infix } from "../vocabulary.ts";
import type { Scene } from "./scene.ts";

// Hooks for conditions. Most find a quirk by asking the same question in a form that the quirk does not touch.

const LINE_WORDS = ["above", "below", "besideleft", "besideright"];
const CLAIMING_WORDS = ["on", "near", "nextto", "facing", "seeing", ...LINE_WORDS];

/** Suited by any object but text, as NOT EMPTY would be if it were like the other negated nouns. */
const ANY_OBJECT: Term = { word: "", not: true };

export function askedInfix(scene: Scene, test: Test, word: Infix, args: readonly Term[], not: boolean): void {
  if (word === "feeling") {
    checkFeeling(scene, test, args, not);
    return;
  }
  if (test.subject.kind === "level") checkLevelSubject(scene, test, word, args);
  if (word === "without" && not && new Set(args.map(spell)).size > 1) {
    scene.quirk("cond.negated-argument", !answerInfix(test, word, args, true) && !answerInfix(test, word, args, false));
  }
  if (test.subject.sort === "level" || !CLAIMING_WORDS.includes(word)) return;
  if (word === "facing" || word === "seeing") checkSight(scene, test, word, args, not);
  checkNegatedArguments(scene, test, word, args, not);
  const namesEmpty = args.some((arg) => isPlain(arg, "empty"));
  scene.quirk("empty.not-on-empty", word === "on" && not && namesEmpty && test.subject.sort === "empty");
}

function checkFeeling(scene: Scene, test: Test, args: readonly Term[], not: boolean): void {
  const { world, rule, subject, caller } = test;
  const asItStands = (negated: boolean): boolean =>
    feeling(new Test(world, rule, subject, test.inquiry(0)), args, negated);
  const met = asItStands(not);
  scene.quirk("cond.negated-argument", not && args.length > 1 && !met && !asItStands(false));
  scene.quirk("cond.powered-leaks-visits", met !== not && test.visited === caller?.visited);
  const feltBefore = rule.conditions.filter(({ word }) => word === "feeling").length > 1;
  scene.quirk("cond.feeling-twice", feltBefore && met !== feeling(new Test(world, rule, subject, caller), args, not));
}

function checkNegatedArguments(scene: Scene, test: Test, word: Infix, args: readonly Term[], not: boolean): void {
  const negated = args.filter((arg) => arg.not);
  if (negated.length === 0) return;
  const met = answerInfix(test, word, args, not);
  const swapped = [...args.filter((arg) => !arg.not), ...negated.toReversed()];
  scene.quirk("cond.two-negated-nouns", met === not && met !== answerInfix(test, word, swapped, not));
  const likeAnyNoun = args.map((arg) => (arg.not && arg.word === "empty" ? ANY_OBJECT : arg));
  scene.quirk("empty.not-empty-argument", met !== answerInfix(test, word, likeAnyNoun, not));
}

function checkSight(scene: Scene, test: Test, word: Infix, args: readonly Term[], not: boolean): void {
  const { world, subject } = test;
  if (subject.sort === "empty" && world.scratch.pending.has("facing")) {
    scene.open("empty-facing-recursion", word === "seeing" || not);
    return;
  }
  if (word === "seeing" && test.revisited) {
    scene.quirk(
      "cond.seeing-not-felt",
      answerInfix(new Test(world, test.rule, subject, undefined), word, args, not) === true,
    );
  }
  const direction = facingOf(world, subject);
  scene.open("not-seeing-with-no-facing", word === "seeing" && not && direction === NONE && !test.revisited);
  const repeatsEmpty = args.filter((arg) => isPlain(arg, "empty")).length > 1;
  const facesEmpty = direction !== NONE && world.board.next(subject.tile, direction).isEmpty;
  scene.quirk("empty.facing-count", word === "facing" && repeatsEmpty && facesEmpty);
}

export function saw(scene: Scene, args: readonly Term[], sight: readonly (readonly Unit[])[]): void {
  const inSight = sight.filter((seen) => seen.length === 0).length;
  scene.quirk("empty.seeing-count", inSight > 0 && inSight < args.filter((arg) => isPlain(arg, "empty")).length);
}

export function mistookForNobody(scene: Scene, unit: Unit, hidden: boolean, inquiry: Inquiry): void {
  scene.quirk("cond.not-seeing-hide", hidden !== is(scene.world, unit, "hide", inquiry));
}

export function abortedInBracket(scene: Scene, { closings, not }: Condition): void {
  scene.quirk("cond.abort-in-bracket", closings === 0 || not);
}

function checkLevelSubject(scene: Scene, { world, subject }: Test, word: Infix, args: readonly Term[]): void {
  const { board } = world;
  const levels = args.filter((arg) => isPlain(arg, "level")).length;
  const otherIcons = board.count("level") - (subject.sort === "object" ? 1 : 0);
  scene.quirk("level.without-level", word === "without" && levels === 1 && otherIcons === 0);
  if (subject.sort === "object") {
    const isNearIcon = board
      .square(subject.tile, 1)
      .some(({ units }) => units.some((unit) => unit !== subject && isIcon(unit)));
    scene.quirk("level.near-level", word === "near" && levels > 0 && (levels > 1 ? isNearIcon : !isNearIcon));
    return;
  }
  scene.quirk("level.near-level", word === "near" && levels > 0 && otherIcons > 0);
  if (!LINE_WORDS.includes(word)) return;
  scene.quirk("level.above-level", levels > 0 && otherIcons > 0);
  scene.quirk("level.above-empty", args.some((arg) => isPlain(arg, "empty")) && board.emptyCount > 0);
  const exists = (arg: Term): boolean => arg.not || (arg.word !== "level" && board.count(arg.word) > 0);
  scene.quirk("level.above-object", args.some(exists));
}

export function triedPower(scene: Scene, test: Test, rule: Rule): void {
  const { world } = scene;
  scene.open(
    "powered-empty-recursion",
    rule.subject.word === "empty" && rule.conditions.some(({ word }) => word === "powered"),
  );
  const first = rule.conditions.find(({ word }) => word !== "idle");
  if (rule.subject.word !== "level" || !first) return;
  const asWritten = [world.level, ...world.board.ofKind("level")].some((level) =>
    meets(world, rule, level, test.inquiry(1)),
  );
  const asPlayed = meets(world, rule, test.subject.tile.empty, test.inquiry(1));
  scene.quirk(first.not ? "level.power-negated" : "level.power-positive", asWritten !== asPlayed);
}
