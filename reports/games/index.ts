import type { Case } from "../../model/case.ts";
import { babaView } from "./baba/view.ts";
import { cardsView } from "./cards/view.ts";
import type { GameView } from "./view.ts";

export const VIEWS: ReadonlyMap<string, GameView> = new Map([
  ["baba", babaView],
  ["cards", cardsView],
]);

/** The version of a case or a result, spelt out. Unlike the model's, this brings no engine into a report. */
export function versionShown({ suite, version }: Pick<Case, "suite" | "version">): string | undefined {
  return version ?? viewOf(suite).firstVersion;
}

/** Such as `Baba Is You, version 480`. */
export function gameTitle(game: Pick<Case, "suite" | "version">): string {
  const version = versionShown(game);
  return viewOf(game.suite).title + (version ? `, version ${version}` : "");
}

export function viewOf(suite: string): GameView {
  const view = VIEWS.get(suite);
  if (!view) throw new Error(`there is no view of the suite "${suite}"`);
  return view;
}
