/** Which sign a fault is named after, and so under which clause it stands. */

import { type Group, precisionOf } from "./cover.ts";
import { type Diagnosis, KEY, partsOf, type Sign } from "./diagnosis.ts";
import { type RightEpisodes, signsIn, type Wrong } from "./evidence.ts";
import { type Fault, faultOf, wrongsOf } from "./fault.ts";

/** A group shares a sign when this much of it has the sign. */
export const SHARED = 0.9;
/** A sign that a failing case was written to test outranks any other that is as precise. */
const BEARING_IF_TESTED = 1.1;

export function sharedSigns({ wrongs, symptom }: Group, diagnosis: Diagnosis): Sign[] {
  return signsIn(wrongs, SHARED).filter((sign) => diagnosis.bearing(sign, symptom) > 0);
}

/** Of the signs that most of the episodes have, takes the one that is most precise and speaks most of the symptom. */
export function named(groups: readonly Group[], rights: RightEpisodes, diagnosis: Diagnosis): Fault {
  const wrongs = wrongsOf(groups);
  const [main] = groups.toSorted((a, b) => b.wrongs.length - a.wrongs.length);
  const key = main && main.wrongs.length * 2 > wrongs.length && decisiveKey(main, rights);
  if (key) return faultOf(key, groups);
  const merit = (sign: Sign): number => {
    const having = wrongs.filter(({ signs }) => signs.has(sign));
    const bearingOn = ({ symptom, tested }: Wrong): number =>
      tested.includes(sign) ? BEARING_IF_TESTED : diagnosis.bearing(sign, symptom);
    const bearing = having.reduce((sum, wrong) => sum + bearingOn(wrong), 0) / wrongs.length;
    return bearing ** 2 * precisionOf(having.length, rights.count([sign]));
  };
  const signs = new Set(groups.flatMap((group) => sharedSigns(group, diagnosis)));
  const [best] = [...signs].map((sign) => ({ sign, merit: merit(sign) })).sort((a, b) => b.merit - a.merit);
  return faultOf(best?.sign ?? "", groups);
}

/** The kind of action names a group whose other sign is harmless under other actions. */
function decisiveKey({ signs }: Group, rights: RightEpisodes): Sign | undefined {
  const key = signs.find((sign) => partsOf(sign).kind === KEY);
  const others = signs.filter((sign) => sign !== key);
  return others.length === 0 || rights.count(others) > 1.2 * rights.count(signs) ? key : undefined;
}
