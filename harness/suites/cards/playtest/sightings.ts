/** What the games showed, in words. */

import { plural } from "../../../../model/text.ts";
import { type CardsClause, ERROR_CLAUSES, type ErrorCode } from "../../../../reference/cards/index.ts";
import type { Told } from "./fault.ts";
import type { Sighting } from "./games/logbook.ts";
import { LEADER_NOT_FREED } from "./games/play-out.ts";
import { PLAYTEST } from "./limits.ts";
import { HASH_ORDERS, quirkOf, toldOfQuirk } from "./quirks.ts";

const FIXES: Partial<Record<string, string>> = {
  "no-card-to-deal":
    "deal fewer cards, widen the filters, or test the size of 卡牌池 first; every player is dealt the count",
  "step-limit": "see that the loop's condition changes, or put a wait into it",
  "limit-exceeded": "see that every recursion ends, and that numbers stay within 2^53",
  "assign-unknown-object": "assign to a seat or a card that the game has, or give --players",
  "unknown-card": "name cards that the deck has; a build flow sees only those that it is given",
  "no-players": "ask for the current player only in the match flow or the end flow",
};

/** If some games end after nearly as many moves as are allowed, the others may only need more. */
const NEARLY_ALL_MOVES = PLAYTEST.moves / 4;

export function toldOf({ kind, code = "", message, moves }: Sighting, longestFinished: number): Told {
  switch (kind) {
    case "quirk":
      return quirkOf(code as CardsClause) as Told;
    case "hash-order":
      return { code: kind, clause: code as CardsClause, problem: "", fix: "", ...HASH_ORDERS[code as CardsClause] };
    case "fails":
    case "refuses": {
      const what =
        kind === "refuses"
          ? "A play is refused"
          : moves.length === 0
            ? "The game cannot start: it fails"
            : "The game fails";
      const reason = message?.replace(/^node ".*?" of design\.\S+?:? /, "the node ");
      const fix = FIXES[code] ?? "mend this node, or keep the game from reaching it";
      return { code, clause: ERROR_CLAUSES[code as ErrorCode], problem: `${what} with ${code}, as ${reason}.`, fix };
    }
    case "stuck":
      return {
        code: kind,
        clause: "cards.action.pass-needs-play",
        problem:
          "The game is stuck: the player has no cards that make a cardset, and nobody may pass before the first play.",
        fix: "deal before this wait, and see that some cardset matches whatever is dealt",
      };
    case "deadlocked":
      return code === LEADER_NOT_FREED
        ? {
            ...toldOfQuirk("leader-not-freed"),
            code: "deadlock",
            severity: "defect",
            problem:
              "The game never ends: after a round of passes the leader must still beat their own play, so everyone can only pass.",
          }
        : {
            code: "deadlock",
            problem: "The game never ends: everyone can only pass, and passing settles nothing.",
            fix: "settle the game when the hands are empty, or after a round of passes",
          };
    case "endless":
      return longestFinished > NEARLY_ALL_MOVES
        ? {
            code: "long-game",
            severity: "advice",
            problem: `Some games are not over after ${PLAYTEST.moves} moves, though others end after as many as ${longestFinished}.`,
            fix: "limit the number of rounds",
          }
        : {
            code: "endless",
            problem: `The game never ends, as far as ${plural(PLAYTEST.moves, "move")} can show.`,
            fix: "see that the condition that leads to the settlement can come true",
          };
  }
}
