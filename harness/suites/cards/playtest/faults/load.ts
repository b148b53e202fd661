/** All that keeps a rule from loading. The engine stops at the first. */

import {
  ENTRY_NODE,
  ERROR_CLAUSES,
  type ErrorCode,
  exitsOf,
  infoOf,
  type WrittenFlow,
} from "../../../../../reference/cards/index.ts";
import { fieldsOf, isInteger, isMap, isString } from "../../../../../reference/cards/json.ts";
import { isBlank } from "../../../../../reference/cards/text.ts";
import type { JsonPath } from "../../../../files/json-places.ts";
import { type Fault, faultAt, type Told } from "../fault.ts";
import { nodeHint } from "./hints.ts";

function refused(code: ErrorCode, why: string, fix: string): Told {
  return { code, clause: ERROR_CLAUSES[code], problem: `The rule does not load, as ${why}.`, fix };
}

export function* loadFaults(design: unknown, flows: readonly WrittenFlow[]): Generator<Fault> {
  yield* classFaults(fieldsOf(fieldsOf(design).classes));
  yield* cardsetFaults(fieldsOf(fieldsOf(design).cardsets));
  for (const flow of flows) yield* flowFaults(flow);
}

/** For the first mismatch of shape, which the engine's message places by a path with dots. */
export function shapeFault(design: unknown, message: string): Fault {
  const path: string[] = [];
  let [value, rest] = [design, message.replace(/^design/, "")];
  const leads = (key: string): boolean => rest.startsWith(`.${key}.`) || rest.startsWith(`.${key} must`);
  for (
    let key = Object.keys(fieldsOf(value)).find(leads);
    key !== undefined;
    key = Object.keys(fieldsOf(value)).find(leads)
  ) {
    path.push(key);
    [value, rest] = [fieldsOf(value)[key], rest.slice(key.length + 1)];
  }
  return { ...refused("malformed-design", message, "write it so; the engine names one such field at a time"), path };
}

function* blankNames(map: unknown, what: string, path: JsonPath): Generator<Fault> {
  for (const name of Object.keys(fieldsOf(map)).filter(isBlank)) {
    yield { ...refused("empty-name", `${what} has a blank name`, "name it"), path: [...path, name] };
  }
}

function* classFaults(classes: Readonly<Record<string, unknown>>): Generator<Fault> {
  for (const name of ["player", "card", "table"].filter((each) => !Object.hasOwn(classes, each))) {
    yield {
      ...refused("missing-class", `it has no class "${name}"`, `add "${name}": {} to "classes"`),
      path: ["classes"],
    };
  }
  for (const [owner, fields] of Object.entries(classes)) {
    for (const group of ["default_properties", "user_properties"]) {
      const [properties, path] = [fieldsOf(fieldsOf(fields)[group]), ["classes", owner, group]];
      yield* blankNames(properties, "a property", path);
      for (const [name, property] of Object.entries(properties)) {
        const { type } = fieldsOf(property);
        if (!isString(type) || type === "int" || type === "enum") continue;
        const told = refused(
          "invalid-property-type",
          `the property "${name}" has the type "${type}"`,
          'use "int" or "enum"',
        );
        yield { ...told, path: [...path, name, "type"] };
      }
    }
    const [methods, path] = [fieldsOf(fieldsOf(fields).methods), ["classes", owner, "methods"]];
    yield* blankNames(methods, "a method", path);
    for (const [name, method] of Object.entries(methods)) {
      yield* blankNames(fieldsOf(method).parameters, "a parameter", [...path, name, "parameters"]);
    }
  }
}

function* cardsetFaults(cardsets: Readonly<Record<string, unknown>>): Generator<Fault> {
  if (Object.keys(cardsets).length === 0) {
    yield {
      ...refused("no-cardsets", "it has no cardset", "add one, even if no card is ever played"),
      path: ["cardsets"],
    };
  }
  const names = new Set<string>();
  for (const [id, cardset] of Object.entries(cardsets)) {
    const [{ name }, path] = [fieldsOf(cardset), ["cardsets", id, "name"]];
    if (!isString(name)) continue;
    if (isBlank(name)) yield { ...refused("empty-name", `cardset ${id} has a blank name`, "name it"), path };
    else if (names.has(name))
      yield { ...refused("duplicate-cardset-name", `two cardsets are named "${name}"`, "rename one"), path };
    names.add(name);
  }
}

function* flowFaults(flow: WrittenFlow): Generator<Fault> {
  const ids = Object.keys(flow.nodes);
  const mayBeEmpty = flow.kind === "compare" && flow.path[0] === "cardsets";
  if (!ids.includes(ENTRY_NODE) && !(mayBeEmpty && ids.length === 0)) {
    yield faultAt(
      flow,
      undefined,
      refused(
        "missing-entry-node",
        `this flow has no node "${ENTRY_NODE}"`,
        `give its start node the id "${ENTRY_NODE}"`,
      ),
    );
  }
  for (const [id, node] of Object.entries(flow.nodes)) {
    if (isMap(node) && isInteger(node.type) && !infoOf(node)) {
      yield faultAt(
        flow,
        id,
        refused("unsupported-node-type", `no node has the type ${node.type}`, "use 1, 2, or 4 to 30"),
        ["type"],
      );
    }
    for (const { exit, to, path } of exitsOf(node).filter((link) => !Object.hasOwn(flow.nodes, link.to))) {
      const fix = nodeHint(to, flow);
      yield faultAt(
        flow,
        id,
        refused("missing-jump-target", `"${exit}" leads to "${to}", which is no node of this flow`, fix),
        path,
      );
    }
  }
}
