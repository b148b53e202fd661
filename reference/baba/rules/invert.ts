import { type Condition, type Conditional, countOf, makeCondition, NEVER } from "../table/rule.ts";

/** Makes one bracket of some conditions, of which at least one must then be true. */
function bracket(conditions: readonly Condition[]): Condition[] {
  const last = conditions.length - 1;
  return conditions.map(({ word, args, front, closings }, index) =>
    makeCondition(word, args, index === 0 ? `(${front}` : front, index === last ? closings + 1 : closings),
  );
}

/**
 * Quirk `baba.rules.garbled-inverse`: the game flips NOT by editing a condition's name. An opening mark is lost with
 * the NOT behind it, and one with no NOT behind it ends up after the new NOT, which garbles the condition.
 */
function flip({ word, args, front, closings }: Condition): Condition {
  const stripped = front.replace(/^\(?not /, "");
  return makeCondition(word, args, stripped === front ? `not ${front}` : stripped, closings);
}

/** The conditions under which a list is false, as the game works them out. */
export function invert(conditions: readonly Condition[]): Condition[] {
  return conditions.length === 0 ? [NEVER] : bracket(conditions.map(flip));
}

export function invertEach(lists: readonly Conditional[]): Condition[] {
  return lists.flatMap(({ conditions }) => invert(conditions));
}

/**
 * The inverse that X IS X uses, which takes off the marks of a bracket first.
 * Quirk `baba.rules.protection-garbles`: it takes only one from each end, so what was garbled may stay so.
 */
export function invertFlat(conditions: readonly Condition[]): Condition[] {
  return invert(
    conditions.map(({ word, args, front, closings }) =>
      makeCondition(word, args, front.replace(/^\(/, ""), Math.max(closings - 1, 0)),
    ),
  );
}

/** Quirk `baba.rules.bracketed-feeling`: FEELING is known by its name, which only an opening mark before NOT leaves be. */
export function feelsUnmarked({ word, args, front, closings }: Condition, property: string): boolean {
  return word === "feeling" && closings === 0 && /^(\(?not )?$/.test(front) && countOf(args, property) > 0;
}
