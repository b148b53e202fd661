import { GameError } from "../game.ts";
import type { CardsClause } from "./clauses.ts";

/** Every error of the original, with the clause that gives it. It has only messages, so the codes are this project's. */
export const ERROR_CLAUSES = {
  "malformed-setup": "cards.load.shape",
  "malformed-design": "cards.load.shape",
  "empty-rule-name": "cards.load.metadata",
  "zero-player-count": "cards.load.metadata",
  "missing-class": "cards.load.top-level",
  "no-cardsets": "cards.load.top-level",
  "empty-name": "cards.load.names",
  "duplicate-cardset-name": "cards.load.names",
  "invalid-property-type": "cards.load.property-types",
  "missing-entry-node": "cards.load.entry-node",
  "unsupported-node-type": "cards.load.supported-types",
  "missing-jump-target": "cards.load.jump-targets",
  "malformed-action": "cards.action.shape",
  "no-pending-action": "cards.loop.stops-when-finished",
  "not-your-turn": "cards.action.owner",
  "missing-choice": "cards.action.choice-required",
  "cannot-pass": "cards.action.pass-needs-play",
  "card-not-in-hand": "cards.play.from-hand",
  "duplicate-card": "cards.play.no-duplicates",
  "no-matching-cardset": "cards.play.no-match",
  "does-not-beat": "cards.play.must-beat",
  "step-limit": "cards.loop.step-limit",
  "missing-next": "cards.loop.missing-successor",
  "missing-branch": "cards.loop.missing-successor",
  "node-not-found": "cards.quirk.end-wait-resumes-in-match",
  "no-players": "cards.loop.no-players",
  "no-card-to-deal": "cards.node.deal-exhausted",
  "missing-content": "cards.eval.needs-content",
  "missing-field": "cards.eval.required-fields",
  "assign-target-missing": "cards.node.assign-target",
  "assign-target-not-access": "cards.node.assign-target",
  "assign-target-not-object": "cards.node.assign-target",
  "assign-unknown-object": "cards.node.assign-target",
  "unknown-card": "cards.node.is-cardset",
  "unknown-cardset": "cards.node.is-cardset",
  "unknown-object": "cards.node.call-unknown",
  "unknown-method": "cards.node.call-unknown",
  "build-flow-loop": "cards.loop.branch-revisit",
  "compare-flow-loop": "cards.loop.branch-revisit",
  "method-flow-loop": "cards.loop.branch-revisit",
  "build-flow-step-limit": "cards.loop.sub-step-limit",
  "compare-flow-step-limit": "cards.loop.sub-step-limit",
  "method-flow-step-limit": "cards.loop.sub-step-limit",
  "compare-no-result": "cards.loop.running-off",
} as const satisfies Record<string, CardsClause>;

export type ErrorCode = keyof typeof ERROR_CLAUSES;

export const ERROR_CODES = Object.keys(ERROR_CLAUSES) as readonly ErrorCode[];

export function fail(code: ErrorCode, message: string): never {
  throw new GameError(code, message);
}

/**
 * A faulty node passes the load checks and fails only when it is reached. So an error from compiling it becomes code
 * that throws that error.
 */
export function failWhenReached<Code>(compile: () => Code): Code | (() => never) {
  try {
    return compile();
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** Anything but a `GameError` is a bug in the engine, and must never pass for a refusal. */
export function asGameError(error: unknown): GameError {
  if (error instanceof GameError) return error;
  throw error;
}
