/** Tells faults apart from the outside, by what the smallest scenario that shows one cannot do without. */

import type { Fuzzing } from "./fuzzing.ts";
import type { Mismatch } from "./referee.ts";

export interface Cause extends Pick<Mismatch, "manner" | "symptom"> {
  /** The most telling traits of the scenario. None, where it uses only what every scenario does. */
  suspects: string[];
  /** Whether they are of the first tier. The others may be there only to bring the fault into view. */
  isTelling: boolean;
}

export function causeOf(fuzzing: Fuzzing, { played, manner, symptom }: Mismatch): Cause {
  const tiers = fuzzing.traits(played);
  const suspects = tiers.find((tier) => tier.length > 0) ?? [];
  return { manner, symptom, suspects: suspects.toSorted(), isTelling: suspects === tiers[0] };
}

export function isAmong({ suspects }: Cause, traits: readonly string[]): boolean {
  return suspects.every((suspect) => traits.includes(suspect));
}

/** Whether a mismatch that has not been shrunk has all that a known cause needs. */
export function mayExplain(known: Cause, { manner, symptom }: Mismatch, traits: readonly string[]): boolean {
  return known.manner === manner && (known.suspects.length > 0 ? isAmong(known, traits) : known.symptom === symptom);
}

/** One fault shows in many fields, so the symptom counts only where there are no suspects to go by. */
export function explains(known: Cause, found: Cause): boolean {
  if (known.manner !== found.manner) return false;
  if (known.suspects.length > 0) return isAmong(known, found.suspects);
  return !found.isTelling && known.symptom === found.symptom;
}

/** A third fault with the same suspect and symptom is more likely that suspect's one fault in other company. */
export function isRepeat(known: readonly Cause[], found: Cause): boolean {
  if (known.some((cause) => explains(cause, found))) return true;
  const alike = known.filter((cause) => cause.symptom === found.symptom && !explains(found, cause));
  return found.suspects.some((suspect) => alike.filter(({ suspects }) => suspects.includes(suspect)).length >= 2);
}
