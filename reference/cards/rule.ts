import { compileGameFlow, type GameFlow } from "./flows/game-flow.ts";
import { compileBuildFlow, compileCompareFlow, compileMethodFlow, type Side } from "./flows/subflows.ts";
import type { CardsetDesign, ClassDesign, ComparisonDesign, Design } from "./load/design.ts";
import type { Properties } from "./properties.ts";
import type { Compiled } from "./scope.ts";
import { compareCodePoints, parseInteger } from "./text.ts";
import type { Value } from "./values.ts";

/** A design with every flow compiled. It holds nothing that changes during a game. */
export interface Rule {
  readonly flows: Readonly<Record<"match" | "end", GameFlow>>;
  /** By id, in declaration order. */
  readonly cardsets: ReadonlyMap<string, Cardset>;
  readonly trialOrder: readonly Cardset[];
  readonly comparisons: readonly Comparison[];
  /** By class name, then by method name. */
  readonly methods: ReadonlyMap<string, ReadonlyMap<string, Method>>;
}

export interface Cardset {
  readonly id: string;
  /** The id as a rule reads it: what follows its last `_`, if that is an integer, or else 0. */
  readonly number: number;
  readonly name: string;
  /** Gives the play's properties if the input cards match. */
  readonly build: Compiled<Properties | undefined>;
  readonly compare: Compiled<Side> | undefined;
  /** The ids of the cardsets that it beats. */
  readonly successors: ReadonlySet<string>;
}

export interface Comparison {
  readonly nameA: string;
  readonly nameB: string;
  readonly compare: Compiled<Side>;
}

interface Method {
  readonly parameterCount: number;
  readonly run: Compiled<Value>;
}

/** Compiles a design that has passed the load checks. */
export function compileRule(design: Design): Rule {
  const cardsets = design.cardsets.map(compileCardset);
  return {
    flows: { match: compileGameFlow(design.matchFlow, "match"), end: compileGameFlow(design.endFlow, "end") },
    cardsets: new Map(cardsets.map((cardset) => [cardset.id, cardset])),
    trialOrder: inTrialOrder(cardsets),
    comparisons: design.comparisons.map(compileComparison),
    methods: new Map(design.classes.map((owner) => [owner.name, compileMethods(owner)])),
  };
}

/** Quirk `cards.quirk.cardset-id-order`: ids compare as text, so "10" is tried before "2". */
function inTrialOrder(cardsets: readonly Cardset[]): Cardset[] {
  return cardsets.toSorted((a, b) => compareCodePoints(a.id, b.id));
}

function compileCardset({ id, name, buildFlow, compareFlow, successors }: CardsetDesign): Cardset {
  return {
    id,
    number: parseInteger(id.slice(id.lastIndexOf("_") + 1)) ?? 0,
    name,
    build: compileBuildFlow(buildFlow),
    compare: compareFlow.nodes.length > 0 ? compileCompareFlow(compareFlow) : undefined,
    successors: new Set(successors),
  };
}

function compileComparison({ nameA, nameB, flow }: ComparisonDesign): Comparison {
  return { nameA, nameB, compare: compileCompareFlow(flow) };
}

function compileMethods({ methods }: ClassDesign): Map<string, Method> {
  return new Map(
    methods.map(({ name, parameters, flow }) => [
      name,
      { parameterCount: parameters.length, run: compileMethodFlow(flow, parameters) },
    ]),
  );
}
