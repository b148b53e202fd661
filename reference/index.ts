export type { BabaAction, BabaEvent, BabaObject, BabaSetup, BabaState, Facing } from "./baba/index.ts";
export { startBaba } from "./baba/index.ts";
export type { Card, CardsAction, CardsEvent, CardsSetup, CardsState } from "./cards/index.ts";
export { startCards } from "./cards/index.ts";
export { type Game, GameError, type GameOptions, type Problem, type Rejection, Trace } from "./game.ts";
export type { Result } from "./session.ts";
