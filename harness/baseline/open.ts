import { RunError } from "../../model/errors.ts";
import type { BaselineOptions } from "../run/options.ts";
import type { Gate } from "./gate.ts";

/** Loads on demand, as a run without a baseline reads no YAML. */
export async function openGate({ baseline, updateBaseline = false }: BaselineOptions): Promise<Gate | undefined> {
  if (baseline !== undefined) return new (await import("./gate.ts")).Gate(baseline, updateBaseline);
  if (updateBaseline) throw new RunError("--update-baseline does not know which file to write", "add --baseline FILE");
  return undefined;
}
