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
  const [player] = without(playersIn(state), before ? playersIn(before) : [], describePiece);
  if (!view || !toScreen || !player) return;
  const { x, y } = new DOMPoint((player.x + 0.5) * TILE, (player.y + 0.5) * TILE).matrixTransform(toScreen);
  const { left, top, width, height } = view.getBoundingClientRect();
  const beyond = (at: number, length: number): number =>
    at - Math.min(Math.max(at, length * MARGIN), length * (1 - MARGIN));
  view.scrollBy(beyond(x - left, width), beyond(y - top, height));
}

function playersIn({ objects, rules }: BabaState): BabaObject[] {
  const sentences = rules.filter((rule) => / is (?:you2?|select)$/.test(rule)).map((rule) => rule.split(" "));
  const isPlayer = ({ name }: BabaObject): boolean =>
    name === "cursor" || sentences.some((words) => words.includes(name.split("_")[0] ?? name));
  const players = objects.filter(isPlayer);
  // The rule may be hidden, or name a group. Whatever moves is then the best guess.
  return players.length > 0 ? players : objects;
}
