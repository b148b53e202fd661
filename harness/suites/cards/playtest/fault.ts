import type { Remark } from "../../../../model/playtest.ts";
import type { CardsClause, WrittenFlow } from "../../../../reference/cards/index.ts";
import type { JsonPath } from "../../../files/json-places.ts";

/** What is wrong, before it has a place. */
export interface Told extends Pick<Remark, "code" | "problem" | "fix"> {
  /** A defect unless it says otherwise. */
  severity?: Remark["severity"];
  clause?: CardsClause;
}

export interface Fault extends Told {
  /** From the design. */
  path: JsonPath;
  flow?: WrittenFlow;
  node?: string;
}

/** `within` leads from the node to the field that is at fault. */
export function faultAt(flow: WrittenFlow, node: string | undefined, told: Told, within: JsonPath = []): Fault {
  return { ...told, flow, node, path: [...flow.path, ...(node === undefined ? [] : [node, ...within])] };
}

export function placeKey(flow: string | undefined, node: string | undefined): string {
  return JSON.stringify([flow, node]);
}

export function isDefect({ severity = "defect" }: Told): boolean {
  return severity === "defect";
}
