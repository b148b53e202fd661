export { type CardsClause, CLAUSES, SILENT_CLAUSES } from "./clauses.ts";
export { openEnvelope } from "./envelope.ts";
export { ERROR_CLAUSES, ERROR_CODES, type ErrorCode } from "./errors.ts";
export type { CardsEvent, EventValue } from "./events.ts";
export { LIMITS } from "./limits.ts";
export {
  Access,
  ENTRY_NODE,
  EXITS,
  type Exit,
  type FlowKind,
  NODE_TYPES,
  type NodeInfo,
  NodeType,
} from "./node-types.ts";
export type { Card, CardsAction, CardsSetup, CardsState, PendingAction } from "./protocol.ts";
export { type CardsGame, startCards } from "./start.ts";
export {
  exitsOf,
  flowsIn,
  infoOf,
  type Link,
  operatorIn,
  reachedFrom,
  referencesOf,
  successorsOf,
  type WrittenFlow,
} from "./walk.ts";
