export { openEnvelope } from "./envelope.ts";
export { ERROR_CODES, type ErrorCode } from "./errors.ts";
export { LIMITS } from "./limits.ts";
export { NODE_TYPES, NodeType } from "./node-types.ts";
export type { Card, CardsAction, CardsSetup, CardsState, PendingAction } from "./protocol.ts";
export { startCards } from "./start.ts";
