import type { Playable } from "../view.ts";
import { CasePlayer } from "./case-player.tsx";
import { Playground } from "./playground.tsx";

export const babaPlayable: Playable = {
  summary: "The puzzle game whose rules are tiles that you push, as version 448 plays it, bugs included.",
  Player: CasePlayer,
  Playground,
  showcase: "baba/pull/second-enters-wall",
};
