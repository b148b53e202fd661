import type { Trace } from "../../game.ts";
import { fail } from "../errors.ts";
import { NODE_TYPES } from "../node-types.ts";
import { isBlank } from "../text.ts";
import { noteRivalErrors } from "../tracing/unsettled.ts";
import type { CardsetDesign, ClassDesign, Design, FlowDesign, PropertyDesign } from "./design.ts";
import type { Setup } from "./setup.ts";

export const ENTRY_NODE = "1";

type MaybeTrace = Trace | undefined;

/** The load checks, in the order that decides which of several faults is reported. */
export function checkSetup({ name, playerCount, design }: Setup, trace: MaybeTrace): void {
  if (isBlank(name)) fail("empty-rule-name", "the rule's name is blank");
  if (playerCount === 0) fail("zero-player-count", "player_count is 0");
  for (const required of ["player", "card", "table"]) classNamed(design, required);
  if (design.cardsets.length === 0) fail("no-cardsets", "the design has no cardset");
  checkCardsetNames(design.cardsets, trace);
  checkEach(design.classes, trace, (owner) => checkClass(owner, trace));
  checkFlow(design.matchFlow, trace);
  checkFlow(design.endFlow, trace);
  checkEach(design.cardsets, trace, ({ buildFlow, compareFlow }) => {
    checkFlow(buildFlow, trace);
    if (compareFlow.nodes.length > 0) checkFlow(compareFlow, trace);
  });
  checkEach(design.comparisons, trace, ({ flow }) => checkFlow(flow, trace));
}

export function classNamed(design: Design, name: string): ClassDesign {
  return design.classes.find((each) => each.name === name) ?? fail("missing-class", `the class "${name}" is missing`);
}

/** Goes in declaration order where the original goes in hash order. */
function checkEach<T>(items: readonly T[], trace: MaybeTrace, check: (item: T) => void): void {
  noteRivalErrors(trace, items, check);
  for (const item of items) check(item);
}

function checkName(name: string, what: string): void {
  if (isBlank(name)) fail("empty-name", `${what} has a blank name`);
}

function checkCardsetNames(cardsets: readonly CardsetDesign[], trace: MaybeTrace): void {
  const firstIdByName = new Map(cardsets.toReversed().map(({ name, id }) => [name, id]));
  checkEach(cardsets, trace, ({ id, name }) => {
    checkName(name, `cardset "${id}"`);
    if (firstIdByName.get(name) !== id) fail("duplicate-cardset-name", `two cardsets are named "${name}"`);
  });
}

function checkClass({ name, defaultProperties, userProperties, methods }: ClassDesign, trace: MaybeTrace): void {
  checkProperties(defaultProperties, name);
  checkProperties(userProperties, name);
  for (const method of methods) checkName(method.name, `a method of class "${name}"`);
  checkEach(methods, trace, (method) => {
    for (const parameter of method.parameters) checkName(parameter, `a parameter of method "${method.name}"`);
    checkFlow(method.flow, trace);
  });
}

function checkProperties(properties: readonly PropertyDesign[], className: string): void {
  for (const { name } of properties) checkName(name, `a property of class "${className}"`);
  for (const { name, type } of properties) {
    if (type !== "int" && type !== "enum") {
      fail("invalid-property-type", `property "${name}" of class "${className}" has type "${type}", not int or enum`);
    }
  }
}

function checkFlow({ path, nodes }: FlowDesign, trace: MaybeTrace): void {
  const ids = new Set(nodes.map(({ id }) => id));
  if (!ids.has(ENTRY_NODE)) fail("missing-entry-node", `${path} has no node "${ENTRY_NODE}"`);
  checkEach(nodes, trace, ({ id, type, exits }) => {
    if (!NODE_TYPES.has(type)) fail("unsupported-node-type", `node "${id}" of ${path} has the unknown type ${type}`);
    for (const target of Object.values(exits)) {
      if (target !== "" && !ids.has(target)) {
        fail("missing-jump-target", `node "${id}" of ${path} leads to "${target}", which is no node of that flow`);
      }
    }
  });
}
