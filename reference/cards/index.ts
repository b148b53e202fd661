export { type CardsClause, CLAUSES } from "./clauses.ts";
export { openEnvelope } from "./envelope.ts";
export { ERROR_CLAUSES, ERROR_CODES, type ErrorCode } from "./errors.ts";
export type { CardsEvent } from "./events.ts";
export { LIMITS } from "./limits.ts";
export { EXITS, type Exit, NODE_TYPES } from "./node-info.ts";
export { Access, ENTRY_NODE, NodeType } from "./node-types.ts";
export type { Card, CardsAction, CardsSetup, CardsState, PendingAction } from "./protocol.ts";
export { type CardsGame, startCards } from "./start.ts";
export { QUIRKS } from "./tracing/trace.ts";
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
