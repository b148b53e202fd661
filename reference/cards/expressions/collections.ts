import { fieldsOf, integerOr, isString, listOf } from "../json.ts";
import { contentOf, type Node } from "../nodes.ts";
import { stored } from "../properties.ts";
import { type Expression, visiting } from "../scope.ts";
import { reportOpaqueInts } from "../tracing/value-reports.ts";
import {
  asNumber,
  bool,
  type CardValue,
  type Collection,
  elementsOf,
  int,
  isCollection,
  isTrue,
  NONE,
  type Player,
} from "../values.ts";
import { operatorOf } from "./operators.ts";
import { compileOperand } from "./references.ts";

type Element = CardValue | Player;

interface SortKey {
  readonly name: string;
  readonly direction: 1 | -1;
}

const DESCENDING = 0;
const EXISTS = 0;
const ALL = 1;

// Quirk `cards.quirk.int-list-opaque`: none of these nodes takes a mapped list for a collection.

export function compileSize(node: Node): Expression {
  const selection = compileOperand(node, "selection");
  return (scope) => {
    const value = selection(scope);
    if (scope.events) reportOpaqueInts(scope.events, value);
    return int(elementsOf(value).length);
  };
}

export function compileElement(node: Node): Expression {
  const selection = compileOperand(node, "selection");
  const index = compileOperand(node, "index");
  return (scope) => {
    const position = Math.max(asNumber(index(scope), scope), 0);
    const value = selection(scope);
    if (scope.events) reportOpaqueInts(scope.events, value, position);
    return elementsOf(value)[position] ?? NONE;
  };
}

export function compileSort(node: Node): Expression {
  const selection = compileOperand(node, "selection");
  const written = listOf(contentOf(node).properties);
  const keys = written.flatMap(readSortKey);
  return (scope) => {
    const value = selection(scope);
    if (scope.events) reportOpaqueInts(scope.events, value, 1);
    if (!isCollection(value)) return value;
    scope.meter.spendOnSort(value.items, keys);
    if (written.length > 1) scope.events?.emit("cards.node.sort-keys", keys.length);
    return { kind: value.kind, items: value.items.toSorted((a, b) => compareBy(keys, a, b)) } as Collection;
  };
}

/** A key without a name is always a tie, so it is left out. */
function readSortKey(entry: unknown): SortKey[] {
  const { name, order } = fieldsOf(entry);
  return isString(name) ? [{ name, direction: integerOr(order, 1) === DESCENDING ? -1 : 1 }] : [];
}

function compareBy(keys: readonly SortKey[], a: Element, b: Element): number {
  for (const { name, direction } of keys) {
    const difference = stored(a.properties, name) - stored(b.properties, name);
    if (difference !== 0) return difference * direction;
  }
  return 0;
}

/** Every operator is false when there is nothing to visit, "all" too. */
export function compileExistsOrAll(node: Node): Expression {
  const set = compileOperand(node, "set");
  const test = compileOperand(node, "component");
  const operator = operatorOf(node);
  return (scope) => {
    const value = set(scope);
    if (scope.events) reportOpaqueInts(scope.events, value);
    if (!isCollection(value)) return bool(false);
    if (value.items.length === 0) scope.events?.emit("cards.op.empty-collection");
    for (const element of value.items) {
      scope.meter.spend(1);
      const passes = isTrue(test(visiting(scope, element)), scope);
      if (operator === (passes ? EXISTS : ALL)) return bool(passes);
    }
    return bool(operator !== EXISTS && value.items.length > 0);
  };
}
