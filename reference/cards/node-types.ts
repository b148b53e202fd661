/** The number that rule JSON writes as a node's `type`. There is no type 3. */
export const NodeType = {
  Call: 1,
  Sort: 2,
  Assign: 4,
  Element: 5,
  Property: 6,
  Size: 7,
  IntegerConstant: 8,
  EnumConstant: 9,
  Arithmetic: 10,
  ExistsOrAll: 11,
  AndOr: 12,
  Not: 13,
  Compare: 14,
  IsCardset: 15,
  Branch: 16,
  MatchStart: 17,
  Settle: 18,
  Shuffle: 19,
  Deal: 20,
  WaitForCards: 21,
  WaitForChoice: 22,
  EndStart: 23,
  Result: 24,
  MethodStart: 25,
  MethodReturn: 26,
  BuildStart: 27,
  BuildResult: 28,
  CompareStart: 29,
  CompareResult: 30,
} as const;

const TYPES: readonly number[] = Object.values(NodeType);

export function isNodeType(type: number): boolean {
  return TYPES.includes(type);
}

export const ENTRY_NODE = "1";

/** The operators of node 6. */
export const Access = { OfObject: 0, OfResult: 1, OverCollection: 2 } as const;

export type FlowKind = "match" | "end" | "build" | "compare" | "method";

/** The node types with which each flow that computes an answer starts and returns. */
export const SUBFLOWS = {
  build: { startType: NodeType.BuildStart, returnType: NodeType.BuildResult },
  compare: { startType: NodeType.CompareStart, returnType: NodeType.CompareResult },
  method: { startType: NodeType.MethodStart, returnType: NodeType.MethodReturn },
} as const;
