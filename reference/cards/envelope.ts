import { fieldsOf, isMap } from "./json.ts";

interface RuleFile {
  design: unknown;
  /** The keys that lead to the design in the file. */
  path: string[];
  name?: unknown;
  playerCount?: unknown;
}

/**
 * `cards.load.meta-envelope`: unwraps `{name, playerCount, description, design}` as the editor saves it, the same under
 * `data` as the server returns it, and `{meta: {name, playerCount, description}, design}`. A bare design passes through.
 */
export function openEnvelope(file: unknown): RuleFile {
  const outer = fieldsOf(file);
  const path = "design" in outer ? [] : ["data"];
  const envelope = "design" in outer ? outer : fieldsOf(outer.data);
  // A design may carry unknown fields, so one that has classes of its own is never taken for an envelope.
  if ("classes" in outer || !("design" in envelope)) return { design: file, path: [] };
  const { name, playerCount } = isMap(envelope.meta) ? envelope.meta : envelope;
  return { design: envelope.design, path: [...path, "design"], name, playerCount };
}
