import type { Playable } from "../view.ts";
import { CasePlayer, SideBySide } from "./case-player.tsx";
import { Playground } from "./playground/playground.tsx";
import { AREAS, VOCABULARY } from "./topics.ts";

export const babaPlayable: Playable = {
  summary: "The puzzle game whose rules are tiles that you push, as versions 448 and 480 play it, bugs included.",
  areas: AREAS,
  words: VOCABULARY,
  Player: CasePlayer,
  SideBySide,
  Playground,
  primer: "first-rung",
  showcase: "baba/pull/second-enters-wall",
};
