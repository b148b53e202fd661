/** A step of a card game in sentences: the action, the path through the flows with its values, and the outcome. */

import { groupBy } from "../../../model/collections.ts";
import { type Fields, isMap } from "../../../model/fields.ts";
import { clip, plural } from "../../../model/text.ts";
import type { CardsEvent } from "../../../reference/cards/events.ts";
import { NodeType } from "../../../reference/cards/node-types.ts";
import { flowsIn, infoOf, operatorIn } from "../../../reference/cards/walk.ts";
import { capitalised, listed } from "../../sentences.ts";
import type { HeardStep, Sentence } from "../view.ts";
import { cardFinder, describeCard, describeEventValue } from "./wording.ts";

const MOST_FACES = 6;

/** What the sentence for an event may draw on. */
interface Scene {
  /** The expression that a field of the event's node refers to, with the values that it had. */
  working(field: string): string;
  cards(ids: readonly unknown[]): string;
  /** The cards that the node has just dealt, by player. */
  dealt: ReadonlyMap<unknown, CardsEvent[]>;
}

type Wording = (event: CardsEvent, scene: Scene) => string;

/** By node type. Each follows the node's id. */
const STEPS: Readonly<Record<number, Wording>> = {
  [NodeType.Assign]: ({ subject, value }, { working }) => {
    const from = working("rvalue");
    return subject === undefined
      ? "assigns nothing"
      : `sets ${subject} to ${value}${from === String(value) ? "" : `, from ${from}`}`;
  },
  [NodeType.Branch]: ({ value }, { working }) =>
    `finds that ${working("condition") || "its empty condition"} is ${value}`,
  [NodeType.Settle]: () => "ends the match, and the end flow begins",
  [NodeType.Shuffle]: () => "shuffles the deck",
  [NodeType.Deal]: (_, { dealt, cards }) => {
    const hands = [...dealt].map(
      ([player, events]) => `${player} ${cards(events.map(({ value }) => describeEventValue(value)))}`,
    );
    return `deals ${hands.join("; and ") || "nothing"}`;
  },
  [NodeType.WaitForCards]: ({ value }) => `waits for ${describeEventValue(value)} to play`,
  [NodeType.WaitForChoice]: ({ value }) => `waits for ${describeEventValue(value)} to choose`,
  [NodeType.Result]: ({ subject, value }) => `gives ${subject} the result ${value}`,
  [NodeType.MethodReturn]: ({ value }) => `returns ${describeEventValue(value)}`,
  [NodeType.BuildResult]: ({ value }) => `says that the cards ${value ? "match" : "do not match"}`,
  [NodeType.CompareResult]: ({ value }) => `says that ${value} wins`,
};

/** Under these a node is passed through, and does nothing of its own. */
const IDLE_STEPS: readonly string[] = ["cards.node.passive", "cards.loop.sub-flow-steps"];

const beats = ({ value }: CardsEvent): string => (value ? "beats" : "does not beat");

/** By clause. Other details tell how a value was worked out, which its step shows. */
const DETAILS: Readonly<Partial<Record<CardsEvent["clause"], Wording>>> = {
  "cards.play.first-match": ({ subject }) => `the cards count as ${subject}`,
  "cards.play.same-type": (event) => `by its compare flow, this ${event.subject} ${beats(event)} the last play`,
  "cards.play.no-compare-flow": ({ subject }) => `${subject} has no compare flow, so it cannot beat another`,
  "cards.play.cross-type": ({ value }) => `${value ? "a" : "no"} comparison ranks the two cardsets`,
  "cards.play.successors": (event) => `by its successors, ${event.subject} ${beats(event)} the last play`,
  "cards.play.discards": () => "the play stands, and its cards go to the discard pile",
  "cards.loop.stops-when-settled": () => "every player has a result, so the game is finished",
};

export function narrateCards(step: HeardStep): Sentence[] {
  const { setup, action, before, result } = step;
  const flows = new Map(flowsIn(isMap(setup) && setup.design).map((flow) => [flow.id, flow]));
  const find = cardFinder([result.state, before]);
  const cards = (ids: readonly unknown[]): string =>
    ids.length > MOST_FACES ? plural(ids.length, "card") : listed(ids.map((id) => describeCard(find(id))));
  const sentences: Sentence[] = isMap(action) ? actionSentences(action, cards) : [];
  const values = new Map<string, CardsEvent["value"]>();
  let deals: CardsEvent[] = [];
  let flowTold: string | undefined;
  const quirksTold = new Set<string>();

  for (const event of step.events as readonly CardsEvent[]) {
    const { clause, flow = "", node = "", role, type = 0, error } = event;
    const nodes = flows.get(flow)?.nodes ?? {};
    const scene: Scene = {
      working: (field) => workingOf(nodes, contentOf(nodes, node)[field], (id) => values.get(`${flow} ${id}`)),
      cards,
      dealt: role === "step" ? groupBy(deals, ({ subject }) => subject) : new Map(),
    };
    const tell = (text: string): void => void sentences.push({ text: `${clip(text, 400)}.`, clause });
    const place = `node "${node}"`;
    if (role === "error") {
      const what = action === undefined ? "The game cannot start" : result.state ? "It is refused" : "The game fails";
      tell(`${what}${node && ` at ${place} of the ${nameOf(flows.get(flow)?.title)}`}, with ${error}: ${event.value}`);
    } else if (error || event.unsettled) {
      // What an error cut short did nothing, and an open point only says that the original might differ.
    } else if (role === "value") values.set(`${flow} ${node}`, event.value);
    else if (clause === "cards.node.deal-to-all") deals.push(event);
    else if (clause.startsWith("cards.quirk.") && !quirksTold.has(clause)) {
      quirksTold.add(clause);
      sentences.push({ text: `A quirk acts${node && ` at ${place}`}.`, clause, isQuirk: true });
    } else if (role === "step" && STEPS[type] && !IDLE_STEPS.includes(clause)) {
      tell(
        capitalised(
          `${flow === flowTold ? "" : `in the ${nameOf(flows.get(flow)?.title)}, `}${place} ${STEPS[type](event, scene)}`,
        ),
      );
      [flowTold, deals] = [flow, []];
    } else if (!role && DETAILS[clause]) tell(capitalised(DETAILS[clause](event, scene)));
  }
  return sentences;
}

function actionSentences({ player, cards: played, choice }: Fields, cards: Scene["cards"]): Sentence[] {
  if (typeof player !== "string" || choice !== undefined || !Array.isArray(played) || played.length === 0) return [];
  return [{ text: `${clip(`${player} plays ${cards(played)}`, 400)}.` }];
}

function contentOf(nodes: Fields, id: string): Fields {
  const node = Object.hasOwn(nodes, id) ? nodes[id] : undefined;
  return isMap(node) && isMap(node.content) ? node.content : {};
}

/** Such as `rankA (1) > rankB (3)`. */
function workingOf(nodes: Fields, reference: unknown, valueAt: (id: string) => CardsEvent["value"]): string {
  if (typeof reference !== "string") return "";
  const operand = (id: unknown): string => {
    const value = valueAt(String(id));
    const written = /^\S(?:.*\S)?$/.test(String(id)) ? String(id) : JSON.stringify(id ?? "");
    return value === undefined ? written.replace(/^\+/, "") : `${written} (${describeEventValue(value)})`;
  };
  const content = contentOf(nodes, reference);
  const info = Object.hasOwn(nodes, reference) ? infoOf(nodes[reference]) : undefined;
  const operator = info?.fields.lval && info.operators?.[operatorIn(content)]?.name;
  return operator ? `${operand(content.lval)} ${operator} ${operand(content.rval)}` : operand(reference);
}

/** `cardset single: build flow` is the `build flow of cardset single`. */
function nameOf(title = "flow"): string {
  return title.replace(/^(cardset .*): (\w+ flow)$/, "$2 of $1");
}
