import { fail } from "../errors.ts";
import { ENTRY_NODE, isNodeType } from "../node-types.ts";
import { isBlank } from "../text.ts";
import { reportExits, reportRivalFaults } from "../tracing/load-reports.ts";
import type { Reporter } from "../tracing/reporter.ts";
import type { CardsetDesign, ClassDesign, Design, FlowDesign, NodeDesign, PropertyDesign } from "./design.ts";
import type { Setup } from "./setup.ts";

type Events = Reporter | undefined;

/** The load checks, in the order that decides which of several faults is reported. Each says when it has passed. */
export function checkSetup({ name, playerCount, design }: Setup, events: Events): void {
  if (isBlank(name)) fail("empty-rule-name", "the rule's name is blank");
  if (playerCount === 0) fail("zero-player-count", "player_count is 0");
  events?.emit("cards.load.metadata");
  for (const required of ["player", "card", "table"]) classNamed(design, required);
  if (design.cardsets.length === 0) fail("no-cardsets", "the design has no cardset");
  events?.emit("cards.load.top-level");
  checkCardsetNames(design.cardsets, events);
  checkEach(design.classes, events, checkClass);
  events?.emit("cards.load.names");
  events?.emit("cards.load.compiles-every-flow");
  checkFlow(design.matchFlow, events);
  checkFlow(design.endFlow, events);
  checkEach(design.cardsets, events, checkCardsetFlows);
  checkEach(design.comparisons, events, ({ flow }, heard) => checkFlow(flow, heard));
  events?.emit("cards.load.entry-node");
  events?.emit("cards.load.supported-types");
  events?.emit("cards.load.jump-targets");
}

export function classNamed(design: Design, name: string): ClassDesign {
  return design.classes.find((each) => each.name === name) ?? fail("missing-class", `the class "${name}" is missing`);
}

/** Goes in declaration order. The original reports whichever faulty entry of a map it meets first. */
function checkEach<T>(items: readonly T[], events: Events, check: (item: T, events: Events) => void): void {
  try {
    for (const item of items) check(item, events);
  } catch (error) {
    if (events) reportRivalFaults(events, error, items, check);
    throw error;
  }
}

function checkName(name: string, what: string): void {
  if (isBlank(name)) fail("empty-name", `${what} has a blank name`);
}

function checkCardsetNames(cardsets: readonly CardsetDesign[], events: Events): void {
  const firstIdByName = new Map(cardsets.toReversed().map(({ name, id }) => [name, id]));
  checkEach(cardsets, events, ({ id, name }) => {
    checkName(name, `cardset "${id}"`);
    if (firstIdByName.get(name) !== id) fail("duplicate-cardset-name", `two cardsets are named "${name}"`);
  });
}

function checkClass({ name, defaultProperties, userProperties, methods }: ClassDesign, events: Events): void {
  checkProperties(defaultProperties, name, events);
  checkProperties(userProperties, name, events);
  for (const method of methods) checkName(method.name, `a method of class "${name}"`);
  checkEach(methods, events, (method, heard) => {
    for (const parameter of method.parameters) checkName(parameter, `a parameter of method "${method.name}"`);
    heard?.emitAt(method.flow.id, undefined, "cards.load.method-flows");
    checkFlow(method.flow, heard);
  });
}

function checkProperties(properties: readonly PropertyDesign[], className: string, events: Events): void {
  for (const { name } of properties) checkName(name, `a property of class "${className}"`);
  for (const { name, type } of properties) {
    if (type !== "int" && type !== "enum") {
      fail("invalid-property-type", `property "${name}" of class "${className}" has type "${type}", not int or enum`);
    }
    events?.emit("cards.load.property-types", type, name);
  }
}

function checkCardsetFlows({ buildFlow, compareFlow }: CardsetDesign, events: Events): void {
  checkFlow(buildFlow, events);
  if (compareFlow.nodes.length > 0) checkFlow(compareFlow, events);
  else events?.emitAt(compareFlow.id, undefined, "cards.load.optional-compare");
}

function checkFlow(flow: FlowDesign, events: Events): void {
  const ids = new Set(flow.nodes.map(({ id }) => id));
  let at: string | undefined;
  try {
    if (!ids.has(ENTRY_NODE)) fail("missing-entry-node", `${flow.path} has no node "${ENTRY_NODE}"`);
    checkEach(flow.nodes, events, (node, heard) => {
      if (heard === events) at = node.id;
      if (heard) reportExits(flow, node, heard);
      checkNode(node, flow, ids);
    });
  } catch (error) {
    events?.failed(error, flow.id, at);
    throw error;
  }
}

function checkNode({ id, type, exits }: NodeDesign, { path }: FlowDesign, ids: ReadonlySet<string>): void {
  if (!isNodeType(type)) fail("unsupported-node-type", `node "${id}" of ${path} has the unknown type ${type}`);
  for (const target of Object.values(exits)) {
    if (target !== "" && !ids.has(target)) {
      fail("missing-jump-target", `node "${id}" of ${path} leads to "${target}", which is no node of that flow`);
    }
  }
}
