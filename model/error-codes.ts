/** Codes that say nothing about a game, so none of them ever counts as an expected refusal. */
export const PROTOCOL_ERRORS: readonly string[] = ["unsupported", "limit-exceeded", "no-game", "bad-request"];
