import { babaView } from "./baba/view.ts";
import { cardsView } from "./cards/view.ts";
import type { GameView } from "./view.ts";

export const VIEWS: ReadonlyMap<string, GameView> = new Map([
  ["baba", babaView],
  ["cards", cardsView],
]);

export function viewOf(suite: string): GameView {
  const view = VIEWS.get(suite);
  if (!view) throw new Error(`there is no view of the suite "${suite}"`);
  return view;
}
