import type { Playable } from "../view.ts";
import { CasePlayer } from "./case-player.tsx";
import { AREAS, VOCABULARY } from "./topics.ts";

export const cardsPlayable: Playable = {
  summary: "The engine that runs card games drawn as flow graphs: dealing, turns, legal plays and who wins.",
  areas: AREAS,
  words: VOCABULARY,
  Player: CasePlayer,
};
