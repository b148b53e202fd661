import { flowsIn, NODE_TYPES, openEnvelope } from "../../reference/cards/index.ts";
import type { Scenario } from "../case.ts";
import { isMap } from "../fields.ts";

/** Nodes that never run count too, as loading checks every node's type. */
export function usesOf({ setup }: Scenario): string[] {
  const { design } = openEnvelope(isMap(setup) && setup.design);
  const nodes = flowsIn(design).flatMap((flow) => Object.values(flow.nodes).filter(isMap));
  const types = new Set(nodes.map(({ type }) => type));
  return [...NODE_TYPES.keys()].filter((type) => types.has(type)).map((type) => `nodes:${type}`);
}
