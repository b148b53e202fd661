export type { Result } from "../reference/session.ts";
export type {
  Case,
  CaseResult,
  Clause,
  Declaration,
  Difference,
  Failure,
  Results,
  Status,
} from "../reports/results.ts";
export { type Verdict, verdictOf } from "../reports/verdict.ts";
export type { AdapterOptions } from "./adapters/adapter.ts";
export type { Engine, Request } from "./adapters/protocol.ts";
export { referenceEngine } from "./adapters/reference.ts";
export { serve } from "./adapters/serve.ts";
export { RunError } from "./errors.ts";
export { type RunOptions, run } from "./run/run.ts";
