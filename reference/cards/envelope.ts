import { isObject } from "./json.ts";

/** Unwraps a rule file of the form `{meta: {name, playerCount, description}, design}`. A bare design passes through. */
export function openEnvelope(file: unknown): { design: unknown; name?: unknown; playerCount?: unknown } {
  // A design may carry unknown fields, so one that has classes of its own is never taken for an envelope.
  if (!isObject(file) || !isObject(file.meta) || !("design" in file) || "classes" in file) return { design: file };
  return { design: file.design, name: file.meta.name, playerCount: file.meta.playerCount };
}
