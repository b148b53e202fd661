import { describePiece } from "../../../model/baba/pieces.ts";
import { without } from "../../../model/collections.ts";
import type { BabaObject, BabaState } from "../../../reference/baba/types.ts";
import { TILE } from "./tile.tsx";

/** The share of the view, on each side, in which the player makes it scroll. */
const MARGIN = 0.3;

/** Scrolls a board that does not fit, so that the player who last moved stays in sight. */
export function followPlayer(within: HTMLElement, state: BabaState, before: BabaState | undefined): void {
  const board = within.querySelector<SVGSVGElement>("svg.board");
  const [view, toScreen] = [board?.parentElement, board?.getScreenCTM()];
  if (!view || !toScreen) return;
  const { left, top, width, height } = view.getBoundingClientRect();
  const placeOf = ({ x, y }: BabaObject): { x: number; y: number } => {
    const onScreen = new DOMPoint((x + 0.5) * TILE, (y + 0.5) * TILE).matrixTransform(toScreen);
    return { x: onScreen.x - left, y: onScreen.y - top };
  };
  const players = playersIn(state);
  const [moved] = without(players, before ? playersIn(before) : [], describePiece);
  // Nobody moves in a wait or against a wall, and a link or the step bar may come straight to such a step.
  const places = (moved ? [moved] : players).map(placeOf);
  const [place] = places;
  if (!place || (!moved && places.some(({ x, y }) => x > 0 && x < width && y > 0 && y < height))) return;
  const beyond = (at: number, length: number): number =>
    at - Math.min(Math.max(at, length * MARGIN), length * (1 - MARGIN));
  view.scrollBy(beyond(place.x, width), beyond(place.y, height));
}

function playersIn({ objects, rules }: BabaState): BabaObject[] {
  const sentences = rules.filter((rule) => / is (?:you2?|select)$/.test(rule)).map((rule) => rule.split(" "));
  const isPlayer = ({ name }: BabaObject): boolean =>
    name === "cursor" || sentences.some((words) => words.includes(name.split("_")[0] ?? name));
  const players = objects.filter(isPlayer);
  // The rule may be hidden, or name a group. Whatever moves is then the best guess.
  return players.length > 0 ? players : objects;
}
