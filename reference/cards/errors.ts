import { GameError } from "../game.ts";

/** Every error of the original. It has only messages, so the codes are this project's. */
export const ERROR_CODES = [
  "malformed-setup",
  "malformed-design",
  "empty-rule-name",
  "zero-player-count",
  "missing-class",
  "no-cardsets",
  "empty-name",
  "duplicate-cardset-name",
  "invalid-property-type",
  "missing-entry-node",
  "unsupported-node-type",
  "missing-jump-target",
  "malformed-action",
  "no-pending-action",
  "not-your-turn",
  "missing-choice",
  "cannot-pass",
  "card-not-in-hand",
  "duplicate-card",
  "no-matching-cardset",
  "does-not-beat",
  "step-limit",
  "missing-next",
  "missing-branch",
  "node-not-found",
  "no-players",
  "no-card-to-deal",
  "missing-content",
  "missing-field",
  "assign-target-missing",
  "assign-target-not-access",
  "assign-target-not-object",
  "assign-unknown-object",
  "unknown-card",
  "unknown-cardset",
  "unknown-object",
  "unknown-method",
  "build-flow-loop",
  "compare-flow-loop",
  "method-flow-loop",
  "build-flow-step-limit",
  "compare-flow-step-limit",
  "method-flow-step-limit",
  "compare-no-result",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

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
