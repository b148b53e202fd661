/** What each quirk means to the author of a rule. It is a defect where the rule then does other than it says. */

import type { CardsClause } from "../../../../reference/cards/index.ts";
import type { Told } from "./fault.ts";

type Quirk = CardsClause extends infer Id ? (Id extends `cards.quirk.${infer Name}` ? Name : never) : never;

/** Null where only an action that a playtest never takes can set it off. */
const QUIRKS: Record<Quirk, Omit<Told, "code"> | null> = {
  "shuffle-reverses": {
    severity: "advice",
    problem: "A shuffle only reverses the deck, so every game has the same deal.",
    fix: "let the players' choices bring variety, as nothing in the engine is random",
  },
  "leader-not-freed": {
    severity: "advice",
    problem: "A player may not lead freely after everyone has passed: they must beat their own last play.",
    fix: "end the game when a round of passes comes back to the leader, or let every play beat the last",
  },
  "cardset-id-order": {
    severity: "advice",
    problem: 'Some cards match two cardsets, and these are tried by their ids as text, "10" before "2".',
    fix: "give the cardsets ids that sort as you mean them, or make their build flows exclude each other",
  },
  "call-statement-skipped": {
    severity: "advice",
    problem: "A call that is a step of this flow is not made.",
    fix: "use its value in an assignment or a condition",
  },
  "sort-statement-ignored": {
    severity: "advice",
    problem: "A sort that is a step moves nothing: it only gives a sorted copy.",
    fix: "name this node wherever the sorted cards are wanted",
  },
  "assign-ignored": {
    problem: "An assignment does nothing in a build, compare or method flow.",
    fix: "return the value, and assign it in the match flow or the end flow",
  },
  "end-wait-resumes-in-match": {
    problem: "After a wait in the end flow, the engine looks for the way on in the match flow.",
    fix: "move the wait into the match flow, before the settlement",
  },
  "keyword-space": {
    problem: "The engine does not know 牌型A, 牌型B or 牌型ID as the editor writes them, and reads nothing there.",
    fix: "put a space after 牌型, as in 牌型 A",
  },
  "turn-holder-ignored": {
    problem: "Writing 本轮应出牌者 does not change whose turn it is.",
    fix: "assign the seat to the table's player_index",
  },
  "table-value-empty": {
    problem: "A property that is read from the table as a node's result is always empty.",
    fix: "read it with operator 0 from table_0",
  },
  "cardset-flows-see-no-game": {
    problem: "A build or compare flow sees no table and no players, only the cards that it is given.",
    fix: "test this in the match flow, after the play",
  },
  "current-player-not-target": {
    problem: "玩家 can be read, but not assigned to or called.",
    fix: "branch on the table's player_index, and use player_0, player_1 and so on",
  },
  "card-numbering": {
    problem: "There is no card_0: the editor counts cards from 0, and the engine from 1.",
    fix: "add 1 to the number of every card that the rule names",
  },
  "single-card-check": {
    problem: "A single card's id is read as no cards at all.",
    fix: "put a | after the id",
  },
  "int-list-opaque": {
    problem: "A list of mapped numbers cannot be counted, indexed, sorted or tested.",
    fix: "do that to the cards or the players, and read the property afterwards",
  },
  "keyword-named-step": {
    severity: "advice",
    problem: "This step is not evaluated, as its id is a keyword or a parameter's name.",
    fix: "give the node another id",
  },
  "garbled-rank": {
    severity: "advice",
    problem: "A card without 点数 is used as a number, and gives its 鐐规暟, which is 点数 in a wrong encoding.",
    fix: "name the property 点数",
  },
  "parameter-named-like-play": {
    problem: "This parameter cannot be read, as its name is a keyword of compare flows.",
    fix: "give the parameter another name",
  },
  "refusal-sets-last-player": null,
  "choice-unchecked": null,
  "empty-user-id": null,
};

export function toldOfQuirk(name: Quirk): Told {
  return { code: name, clause: `cards.quirk.${name}`, problem: "", fix: "", ...QUIRKS[name] };
}

/** For any clause: undefined unless it is a quirk that an author should hear of. */
export function quirkOf(clause: CardsClause): Told | undefined {
  return TOLD.get(clause);
}

const TOLD = new Map(
  (Object.keys(QUIRKS) as Quirk[])
    .filter((name) => QUIRKS[name])
    .map(toldOfQuirk)
    .map((told) => [told.clause, told]),
);

/** Where hash order decides something other than the deck, by the clause that is unsettled. */
export const HASH_ORDERS: Partial<Record<CardsClause, Omit<Told, "code">>> = {
  "cards.eval.parameters": {
    problem: "The original pairs this method's arguments with its parameters in an order that varies from run to run.",
    fix: "give the method one parameter, and keep the other values in the table",
  },
  "cards.value.card-number": {
    problem: "A card without 点数 is used as a number, and which property that gives varies from run to run.",
    fix: "read the property that you mean",
  },
  "cards.play.cross-type": {
    problem: "Two comparisons for one pair of cardsets disagree, and which is used varies from run to run.",
    fix: "keep one of them",
  },
};
