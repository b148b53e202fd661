/** Faults in the rest of a node's content: the objects, properties, methods and numbers that it names. */

import { classOf } from "../../../../../reference/cards/expressions/call.ts";
import { NUMBERED_NAME, TABLE_NAME } from "../../../../../reference/cards/expressions/objects.ts";
import { Access, infoOf, NodeType, operatorIn } from "../../../../../reference/cards/index.ts";
import { fieldsOf, isInteger, listOf, textOf } from "../../../../../reference/cards/json.ts";
import { CURRENT_PLAYER } from "../../../../../reference/cards/keywords.ts";
import type { JsonPath } from "../../../../files/json-places.ts";
import { type Fault, faultAt, type Told } from "../fault.ts";
import { toldOfQuirk } from "../quirks.ts";
import { hint, keysToSearch } from "./hints.ts";
import type { LiveFlow } from "./reach.ts";

/** What a node's content may name. */
export interface Names {
  design: Readonly<Record<string, unknown>>;
  players: number;
  /** Every property that is declared, assigned to or set by the engine. */
  properties: Readonly<Record<string, true>>;
}

type Found = [told: Told, ...field: JsonPath];

export function* contentFaults(flow: LiveFlow, id: string, names: Names): Generator<Fault> {
  for (const [told, ...field] of faultsOf(flow, id, names)) yield faultAt(flow, id, told, ["content", ...field]);
}

/** For the node that an assignment writes to. */
export function* targetFaults(flow: LiveFlow, id: string, names: Names): Generator<Fault> {
  const ident = textOf(fieldsOf(fieldsOf(flow.nodes[id]).content).ident);
  const told = ident === CURRENT_PLAYER ? toldOfQuirk("current-player-not-target") : objectFault(ident, flow, names);
  if (told) yield faultAt(flow, id, told, ["content", "ident"]);
}

function* faultsOf(flow: LiveFlow, id: string, names: Names): Generator<Found> {
  const { type, content: written } = fieldsOf(flow.nodes[id]);
  const content = fieldsOf(written);
  const { operators, fields = {} } = infoOf(flow.nodes[id]) ?? {};
  for (const field of ["value", "result", "count", "operator"].filter(
    (each) => each in fields || (each === "operator" && operators),
  )) {
    if (isInteger(content[field] ?? 0)) continue;
    const problem = `Its "${field}" is ${JSON.stringify(content[field])}, and the engine reads only a whole number there.`;
    yield [{ code: "not-an-integer", problem, fix: "write a whole number, without quotes" }, field];
  }
  if (operators && !operators[operatorIn(content)]) {
    const fix = `use ${operators.map(({ name }, number) => `${number} for "${name}"`).join(", ")}`;
    yield [
      { code: "unknown-operator", clause: "cards.op.unknown", problem: `It has no operator ${content.operator}.`, fix },
      "operator",
    ];
  }
  if (type === NodeType.Property) yield* propertyFaults(content, flow, names);
  if (type === NodeType.Call) yield* callFaults(textOf(content.object), textOf(content.method), names);
  if (type === NodeType.IsCardset) {
    const [cardsets, rule] = [fieldsOf(names.design.cardsets), textOf(content.card_rule)];
    if (!Object.hasOwn(cardsets, rule)) yield [unknownCardset(rule, cardsets), "card_rule"];
    if (/(^|\|)\s*card_0\s*(\||$)/.test(textOf(content.card_set))) yield [toldOfQuirk("card-numbering"), "card_set"];
  }
  if (type === NodeType.BuildResult && content.result === 1) {
    for (const [name] of Object.entries(fieldsOf(content.properties)).filter(([, value]) => !isInteger(value))) {
      const problem = `The property "${name}" is dropped, as it is not written as a whole number.`;
      const fix = "read the cards themselves in the compare flow";
      yield [
        { code: "dropped-property", clause: "cards.node.build-result-literals", problem, fix },
        "properties",
        name,
      ];
    }
  }
  if (type === NodeType.WaitForChoice && listOf(content.options).length === 0) {
    const problem = "It offers no options, so the playtest chooses among the seats' numbers.";
    yield [{ code: "no-options", severity: "advice", problem, fix: 'list them under "options", each with a "value"' }];
  }
}

export function unknownCardset(id: string, cardsets: Readonly<Record<string, unknown>>): Told {
  const named = keysToSearch(cardsets).find((key) => fieldsOf(cardsets[key]).name === id);
  const fix = named === undefined ? 'use a cardset\'s id: its key in "cardsets"' : `use its id, "${named}"`;
  return { code: "dangling-reference", problem: `No cardset has the id "${id}".`, fix };
}

function* propertyFaults(content: Readonly<Record<string, unknown>>, flow: LiveFlow, names: Names): Generator<Found> {
  const property = textOf(content.property);
  if (operatorIn(content) !== Access.OfObject) {
    if (property === "牌型ID") yield [toldOfQuirk("keyword-space"), "property"];
    return;
  }
  const told = objectFault(textOf(content.ident), flow, names);
  if (told) yield [told, "ident"];
  else if (!Object.hasOwn(names.properties, property)) {
    const fix = hint(property, keysToSearch(names.properties), "declare it, or mend its name");
    const problem = `It reads "${property}", which is never declared or assigned to, and so is always 0.`;
    yield [{ code: "unknown-property", problem, fix }, "property"];
  }
}

function objectFault(name: string, { kind }: LiveFlow, { players }: Names): Told | undefined {
  const [, prefix, digits] = NUMBERED_NAME.exec(name) ?? [];
  if (prefix === "card_") return Number(digits) === 0 ? toldOfQuirk("card-numbering") : undefined;
  if (digits === undefined && name !== TABLE_NAME && name !== CURRENT_PLAYER) {
    const problem = name === "" ? "It names no object." : `It names "${name}", which is no object.`;
    return {
      code: "dangling-reference",
      problem,
      fix: "use table_0, 玩家, player_N or card_N; for a node's result, use operator 1",
    };
  }
  if (kind === "build" || kind === "compare") return toldOfQuirk("cardset-flows-see-no-game");
  if (!(Number(digits) >= players)) return undefined;
  const problem = `It names seat ${digits}, and the seats of this playtest end at ${players - 1}.`;
  return { code: "missing-seat", severity: "advice", problem, fix: "give --players, if the rule is for more" };
}

function* callFaults(object: string, method: string, { design }: Names): Generator<Found> {
  const owner = classOf(object);
  const methods = fieldsOf(fieldsOf(fieldsOf(design.classes)[owner ?? ""]).methods);
  const dangling = { code: "dangling-reference", clause: "cards.node.call-unknown" } as const;
  if (object === CURRENT_PLAYER) yield [toldOfQuirk("current-player-not-target"), "object"];
  else if (!owner) {
    yield [
      {
        ...dangling,
        problem: `It calls a method on "${object}", which is no object.`,
        fix: "use table_0, player_N or card_N",
      },
      "object",
    ];
  } else if (!Object.hasOwn(methods, method)) {
    const fix = hint(method, keysToSearch(methods), "define it, or mend its name");
    yield [{ ...dangling, problem: `The class "${owner}" has no method "${method}".`, fix }, "method"];
  }
}
