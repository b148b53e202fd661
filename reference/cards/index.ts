export { openEnvelope } from "./envelope.ts";
export { ERROR_CODES, type ErrorCode } from "./errors.ts";
export { NODE_TYPES, NodeType } from "./node-types.ts";
export type { Card, CardsAction, CardsSetup, CardsState, PendingAction } from "./protocol.ts";
