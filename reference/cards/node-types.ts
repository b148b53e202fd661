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

/** Each node type with its short name, such as 21 with "wait for cards". */
export const NODE_TYPES: ReadonlyMap<number, string> = new Map(
  Object.entries(NodeType).map(([name, type]) => [type, name.replace(/\B[A-Z]/g, " $&").toLowerCase()]),
);
