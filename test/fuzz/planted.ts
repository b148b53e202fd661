/** Wrong engines: the reference with faults planted around it, each of which needs two features to meet. */

import { referenceEngine } from "../../harness/adapters/reference.ts";

const OFFSETS = { right: [1, 0], up: [0, -1], left: [-1, 0], down: [0, 1] };

const holders = (state, property) => state.objects.filter(({ name }) => state.rules.includes(`${name} is ${property}`));
const both = (state, one, other) => holders(state, one).filter((object) => holders(state, other).includes(object));
const on = (state, { x, y }) => state.objects.filter((object) => object.x === x && object.y === y);
const isGone = (after, object) => !on(after, object).some(({ name }) => name === object.name);
const count = (state, name) => state.objects.filter((object) => object.name === name).length;
const moved = (before, after, object) =>
  isGone(after, object) && count(before, object.name) === count(after, object.name);
const plus = (state, object) => object && { ...state, objects: [...state.objects, object] };
const minus = (state, object) => object && { ...state, objects: state.objects.filter((other) => other !== object) };

/** Each takes the states around a step, and gives a wrong state if the fault fires. */
export const BABA_FAULTS = {
  "a floating object that is pulled leaves a copy behind": (before, after, action) =>
    action in OFFSETS &&
    plus(
      after,
      both(before, "pull", "float").find(
        (object) => moved(before, after, object) && !holders(before, "you").includes(object),
      ),
    ),

  "a WEAK object dies when a belt moves it": (before, after) => {
    const riding = (object) =>
      holders(before, "shift").some((belt) => belt !== object && on(before, object).includes(belt));
    const rider = holders(before, "weak").find((object) => riding(object) && isGone(after, object));
    return (
      rider &&
      minus(
        after,
        after.objects.find(({ name }) => name === rider.name),
      )
    );
  },

  "undo does not bring back what has sunk": (before, after, action) =>
    action === "undo" &&
    minus(
      after,
      holders(after, "sink").find(({ name }) => count(before, name) < count(after, name)),
    ),

  "what a melted object has is dropped twice": (before, after) => {
    const melted = holders(before, "melt").find(({ name }) => count(after, name) < count(before, name));
    const drop = before.rules.find((rule) => rule.startsWith(`${melted?.name} has `))?.split(" ")[2];
    return (
      drop &&
      count(after, drop) > count(before, drop) &&
      plus(
        after,
        after.objects.find(({ name }) => name === drop),
      )
    );
  },

  "a mover that bounces off STOP keeps its facing": (before, after) => {
    const ahead = ({ x, y, dir }) => ({ x: x + (OFFSETS[dir]?.[0] ?? 0), y: y + (OFFSETS[dir]?.[1] ?? 0) });
    const isBlocked = (mover) =>
      on(before, ahead(mover)).some((other) => other !== mover && holders(before, "stop").includes(other));
    const mover = holders(before, "move").find(isBlocked);
    const turned = mover && after.objects.find(({ name, dir }) => name === mover.name && dir !== mover.dir);
    return turned && plus(minus(after, turned), { ...turned, dir: mover.dir });
  },

  "a WIN that is pushed wins": (before, after, action) => {
    const [dx, dy] = OFFSETS[action] ?? [];
    const isPushed = (object) =>
      holders(before, "you").some(({ x, y }) => x + dx === object.x && y + dy === object.y) &&
      moved(before, after, object);
    return after.status === "playing" && both(before, "win", "push").some(isPushed) && { ...after, status: "won" };
  },

  "a rule with both NOT and NEAR is not listed": (_before, after) => ({
    ...after,
    rules: after.rules.filter((rule) => !rule.includes("not near")),
  }),
};

const isOperator = (node, type, operator) => node?.type === type && node.content?.operator === operator;

/** Each is shown every node of a design, with its flow and the flow's key, and may miswire it. */
export const CARDS_FAULTS = {
  "a difference that is divided has its operands swapped": (node, flow) => {
    const { content } = flow[node.content?.lval] ?? {};
    if (isOperator(node, 10, 3) && isOperator(flow[node.content.lval], 10, 1))
      [content.lval, content.rval] = [content.rval, content.lval];
  },
  "an element is taken from before the sort": (node, flow) => {
    const source = flow[node.content?.selection];
    if (node.type === 5 && source?.type === 2 && source.content) node.content.selection = source.content.selection;
  },
  "within a method, all means exists": (node, _flow, key) => {
    if (key === "flow" && isOperator(node, 11, 1)) node.content.operator = 0;
  },
  "in a compare flow, at least means more than": (node, _flow, key) => {
    if (key === "compare_flow" && isOperator(node, 14, 3)) node.content.operator = 1;
  },
  "a deal that follows a shuffle has no filter": (node, flow) => {
    const next = flow[node.next ?? node.content?.next];
    if (node.type === 19 && next?.type === 20) delete next.content?.prop_pair;
  },
  "the opposite of an or is that of an and": (node, flow) => {
    const inner = flow[node.content?.component];
    if (node.type === 13 && isOperator(inner, 12, 1)) inner.content.operator = 0;
  },
  "in the end flow, a test for a cardset is always false": (node, _flow, key) => {
    if (key === "end_flow" && node.type === 15) Object.assign(node, { type: 8, content: { value: 0 } });
  },
};

function miswire(value, fault, key = "") {
  if (typeof value !== "object" || value === null) return;
  if (key.endsWith("flow")) for (const node of Object.values(value)) fault(node, value, key);
  else for (const [inner, item] of Object.entries(value)) miswire(item, fault, inner);
}

/** `alter` is given the states around each step, and the action. At the start there is no state before. */
export function alteredEngine(alter, suites = { baba: {}, cards: {} }) {
  const reference = referenceEngine();
  let before: unknown;
  const answer = (result, action) => {
    const state = result.state && (alter(before, result.state, action) || result.state);
    before = result.state;
    return { ...result, state };
  };
  return {
    name: "planted",
    version: "1",
    suites,
    start(suite, setup) {
      before = undefined;
      return answer(reference.start(suite, setup));
    },
    step: (action) => answer(reference.step(action), action),
  };
}

export function babaEngine(...faults) {
  return alteredEngine((before, after, action) =>
    faults.reduce((state, fault) => (before && fault(before, state, action)) || state, after),
  );
}

export function cardsEngine(...faults) {
  const reference = referenceEngine();
  return {
    ...reference,
    name: "planted",
    start(suite, setup) {
      for (const fault of faults) miswire(setup.design, fault);
      return reference.start(suite, setup);
    },
  };
}
