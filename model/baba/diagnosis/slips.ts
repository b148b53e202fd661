/** How one reply departs from one step of the reference, episode by episode. */

import type { EventObject } from "../../../reference/baba/event.ts";
import { commonSymptom, type Episode } from "../../causes/diagnosis.ts";
import { without } from "../../collections.ts";
import type { Fields } from "../../fields.ts";
import { show } from "../../patterns/differences.ts";
import { equals } from "../../patterns/match.ts";
import type { Frame } from "../../results.ts";
import { omissions } from "../compare.ts";
import { type Piece, wordOf } from "../notation.ts";
import { piecesIn, tileOf } from "../pieces.ts";
import type { Step } from "./steps.ts";
import { BOARD_SYMPTOMS, type Symptom } from "./symptoms.ts";

export interface Slip {
  symptom: Symptom;
  episode: Episode;
  /** The objects concerned, or the rule. */
  objects?: EventObject[];
  rule?: string;
}

const placeOf = ({ name, x, y }: Piece): string => `${name} ${x},${y}`;
const poseOf = (piece: Piece): string => `${placeOf(piece)} ${piece.dir}`;

/** Pairing lost objects with stray ones is quadratic, and this many say enough. */
const MOST_PAIRED = 200;

export function slipsIn(step: Step, { actual }: Frame, reports: readonly string[]): Slip[] {
  const { state: expected } = step.result;
  const whole = (symptom: Symptom): Slip[] => [
    { symptom, episode: [...new Set([...step.episodeOf.values()].flat())].sort() },
  ];
  const common = commonSymptom(step.result, actual, true);
  if (common) return whole(common);
  if (!expected || !actual?.state) return [];
  if (omissions(actual.state, reports).length > 0) return whole("malformed");

  const pieces = piecesIn(actual.state.objects);
  // A level that is destroyed takes all its objects with it.
  const isWiped = expected.status !== actual.state.status && (pieces.length === 0 || step.after.length === 0);
  // No player ends a level in that way, so anything in the step may have.
  if (isWiped && expected.status === "playing" && pieces.length === 0) return whole("ended");
  if (isWiped) return otherSlips(step, actual.state, ["status"]);
  const placed = misplacements(step, pieces);
  const ruled = reports.includes("rules") ? misreadings(step, actual.state.rules) : [];
  // Wrong rules explain a wrong board, unless the text itself is in the wrong place.
  const movedText = placed.some(({ objects }) => objects?.some(({ name }) => wordOf(name) !== undefined));
  if (placed.length > 0) return movedText ? placed : [...ruled, ...placed];
  const faced = reports.includes("dir") ? (without(step.after, pieces, poseOf) as EventObject[]) : [];
  return [
    ...ruled,
    ...faced.map((object) => slipOf(step, "facing", object)),
    ...otherSlips(step, actual.state, reports),
  ];
}

function slipOf({ episodeOf, common }: Step, symptom: Symptom, object: EventObject | undefined): Slip {
  return { symptom, episode: episodeOf.get(object?.id ?? "") ?? common, objects: object ? [object] : [] };
}

/** One slip for each episode with an object out of place, under its gravest symptom. */
function misplacements(step: Step, actual: readonly Piece[]): Slip[] {
  const missing = without<Piece>(step.after, actual, placeOf).slice(0, MOST_PAIRED) as EventObject[];
  const extra = without<Piece>(actual, step.after, placeOf).slice(0, MOST_PAIRED);
  const take = (fits: (piece: Piece) => boolean): Piece | undefined => {
    const index = extra.findIndex(fits);
    return index < 0 ? undefined : extra.splice(index, 1)[0];
  };
  const gone = without(step.before, step.after, ({ id }) => id);
  const slips: Slip[] = [];
  const unpaired = missing.filter((object) => {
    const was = step.before.find(({ id }) => id === object.id);
    const stayed = was && take((piece) => placeOf(piece) === placeOf(was));
    if (stayed) slips.push(slipOf(step, "stayed", object));
    return !stayed;
  });
  for (const object of unpaired) {
    const was = step.before.find(({ id }) => id === object.id);
    const isHere = (piece: Piece): boolean => tileOf(piece) === tileOf(object);
    const isOld = (piece: Piece): boolean => gone.some(({ name }) => name === piece.name);
    const symptom = ((): Symptom => {
      if (!was && take((piece) => isHere(piece) && isOld(piece))) return "unchanged";
      if (take(({ name }) => name === object.name))
        return was && tileOf(was) === tileOf(object) ? "moved" : "elsewhere";
      if (take(isHere)) return "changed";
      return was ? "vanished" : "not-made";
    })();
    slips.push(slipOf(step, symptom, object));
  }
  for (const piece of extra) {
    const distance = ({ x, y }: Piece): number => Math.abs(x - piece.x) + Math.abs(y - piece.y);
    const nearest = (objects: readonly EventObject[]): EventObject | undefined =>
      objects.toSorted((a, b) => distance(a) - distance(b))[0];
    const survivor = nearest(gone.filter(({ name }) => name === piece.name));
    const source = step.after.filter(
      (object) => distance(object) === 0 || (distance(object) === 1 && object.name === piece.name),
    );
    slips.push(slipOf(step, survivor ? "survived" : "appeared", survivor ?? nearest(source)));
  }
  const gravity = ({ symptom }: Slip): number => BOARD_SYMPTOMS.indexOf(symptom);
  const gravest = new Map<Episode, Slip>();
  for (const slip of slips.sort((a, b) => gravity(a) - gravity(b))) {
    const first = gravest.get(slip.episode);
    if (first) first.objects?.push(...(slip.objects ?? []));
    else gravest.set(slip.episode, slip);
  }
  return [...gravest.values()];
}

function misreadings(step: Step, listed: unknown): Slip[] {
  const asText = (rule: unknown): string => (typeof rule === "string" ? rule : show(rule));
  const [expected, actual] = [step.result.state?.rules ?? [], Array.isArray(listed) ? listed.map(asText) : []];
  const [missing, extra] = [without(expected, actual, String), without(actual, expected, String)];
  const slip = (rule: string, symptom: Symptom): Slip => ({
    symptom: expected.includes(rule) && actual.includes(rule) ? "rule-count" : symptom,
    episode: step.episodeOfRule(rule),
    rule,
  });
  // A rule that is listed in another form is one slip, not two.
  const isRewording = (rule: string): boolean =>
    missing.some((other) => other.split(" ").at(-1) === rule.split(" ").at(-1));
  return [
    ...missing.map((rule) => slip(rule, "missing-rule")),
    ...extra.filter((rule) => !isRewording(rule)).map((rule) => slip(rule, "extra-rule")),
  ];
}

function otherSlips(step: Step, actual: Fields, reports: readonly string[]): Slip[] {
  const expected: Fields = step.result.state ?? {};
  const about = (kinds: string[]): EventObject | undefined =>
    step.events.find(({ kind }) => kinds.includes(kind))?.objects[0];
  const level = { id: "level", name: "level", x: 0, y: 0, dir: "down" } as const;
  const differs = (field: string): boolean => reports.includes(field) && !equals(expected[field], actual[field]);
  // An engine that ends a level wrongly does so by something that a player met.
  const isPlayer = ({ id }: EventObject): boolean => !!step.episodeOf.get(id)?.includes("baba.word.you rule you");
  const players = [...step.after, ...step.before].filter(isPlayer);
  const ender = players.find(({ id }) => step.episodeOf.get(id)?.includes("baba.word.win rule win")) ?? players[0];
  const ending =
    expected.status === "playing"
      ? slipOf(step, "ended", ender)
      : slipOf(step, "not-ended", about(["won", "ended", "doomed"]) ?? level);
  return [
    ...(differs("status") ? [ending] : []),
    ...(differs("level") ? [slipOf(step, "level", level)] : []),
    ...(differs("bonus") ? [slipOf(step, "bonus", about(["collected"]) ?? level)] : []),
  ];
}
