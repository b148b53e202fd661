import { GameError, type GameOptions } from "../../game.ts";
import type { CardsClause } from "../clauses.ts";
import { ERROR_CLAUSES, type ErrorCode } from "../errors.ts";
import type { CardsEvent } from "../events.ts";
import { NODE_TYPES, stepClause, valueClause } from "../node-info.ts";
import type { Node } from "../nodes.ts";
import type { Value } from "../values.ts";
import { operatorIn } from "../walk.ts";
import { shown } from "./shown.ts";
import { addToTrace } from "./trace.ts";

type Listener = (event: CardsEvent) => void;

/** The clause that says how each kind of value is read and converted. */
const VALUE_CLAUSES: Readonly<Record<Value["kind"], CardsClause>> = {
  int: "cards.value.int",
  bool: "cards.value.bool",
  choice: "cards.value.choice",
  ints: "cards.value.ints",
  card: "cards.value.card",
  cards: "cards.value.cards",
  player: "cards.value.player",
  players: "cards.value.players",
  play: "cards.value.cardset",
  table: "cards.value.table",
  none: "cards.value.none",
};

/** There is a reporter only when somebody listens, so `events?.emit(...)` does not even compute its arguments otherwise. */
export function reporterFor({ onEvent, trace }: GameOptions<CardsEvent>): Reporter | undefined {
  if (!trace) return onEvent && new Reporter(onEvent);
  return new Reporter((event) => {
    addToTrace(trace, event);
    onEvent?.(event);
  });
}

/** Makes events, and knows which node is running so that the rules need not say. */
export class Reporter {
  readonly #listener: Listener;
  /** The events of the steps and values in progress, the innermost last. Each is sent when it ends. */
  readonly #running: CardsEvent[] = [];
  #lastError: unknown;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  emit(clause: CardsClause, value?: Value | number | boolean | string, subject?: string): void {
    const at = this.#running.at(-1);
    this.#listener({ clause, flow: at?.flow, node: at?.node, value: shown(value), subject });
  }

  /** A value is converted, or one of its properties is read. */
  used({ kind }: Value, result: number | boolean | undefined, property?: string): void {
    this.emit(VALUE_CLAUSES[kind], result, property);
  }

  /** For what is said of a node that is not running. */
  emitAt(flow: string, node: string | undefined, clause: CardsClause): void {
    this.#listener({ clause, flow, node });
  }

  unsettled(clause: CardsClause, reason: "hash-order" | `open:${string}`): void {
    const at = this.#running.at(-1);
    this.#listener({ clause, flow: at?.flow, node: at?.node, unsettled: reason });
  }

  beginStep({ id, type, flow }: Node): void {
    this.#running.push({ clause: stepClause(type, flow.kind), flow: flow.id, node: id, role: "step", type });
  }

  /** Says what came of the step in progress. */
  stepGives(value: Value | number | boolean | string, subject?: string): void {
    Object.assign(this.#running.at(-1) as CardsEvent, { value: shown(value), subject });
  }

  endStep(): void {
    this.#listener(this.#running.pop() as CardsEvent);
  }

  beginValue({ id, type, flow, content }: Node): void {
    const operator = content && NODE_TYPES.get(type)?.operators && operatorIn(content);
    const clause = valueClause(type, operator ?? 0);
    this.#running.push({ clause, flow: flow.id, node: id, value: undefined, role: "value", type, operator });
  }

  endValue(value: Value): void {
    const event = this.#running.pop() as CardsEvent;
    event.value = shown(value);
    this.#listener(event);
  }

  /** Reports an error where it arose, and then all that it cut short. Whoever catches it again adds nothing. */
  failed(error: unknown, flow = this.#running.at(-1)?.flow, node = this.#running.at(-1)?.node): void {
    const cutShort = this.#running.splice(0).reverse();
    if (!(error instanceof GameError) || error === this.#lastError) return;
    this.#lastError = error;
    const clause = ERROR_CLAUSES[error.code as ErrorCode] as CardsClause | undefined;
    if (clause) this.#listener({ clause, flow, node, value: error.message, role: "error", error: error.code });
    for (const event of cutShort) this.#listener({ ...event, error: error.code });
  }

  /** A faulty node throws the same error object each time that it is reached. */
  beginRequest(): void {
    this.#lastError = undefined;
  }

  /** For what is only tried out: of that, it matters only whether it is unsettled. */
  unsettledOnly(): Reporter {
    return new Reporter((event) => event.unsettled && this.#listener(event));
  }
}
