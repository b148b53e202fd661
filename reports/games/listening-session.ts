import type { Scenario } from "../../model/case.ts";
import { Session, type StartGame } from "../../reference/session.ts";
import type { HeardStep } from "./view.ts";

/** One action can make millions. Its first and its last tell the most. */
const MOST_EVENTS = 20_000;

/** A game on a reference engine that keeps the events of its latest step. */
export class ListeningSession<State, Event> {
  latest: HeardStep<State, Event>;
  readonly #session = new Session<State>();
  #events: Event[] = [];

  constructor(start: StartGame<State>, setup: unknown) {
    const result = this.#session.start(start, setup, { onEvent: (event) => this.#hear(event as Event) });
    this.latest = { setup, result, events: this.#events };
  }

  step(action: unknown): HeardStep<State, Event> {
    const { setup, result, before } = this.latest;
    this.#events = [];
    this.latest = {
      setup,
      action,
      before: result.state ?? before,
      result: this.#session.step(action),
      events: this.#events,
    };
    return this.latest;
  }

  #hear(event: Event): void {
    if (this.#events.push(event) > MOST_EVENTS) this.#events.splice(MOST_EVENTS / 2, MOST_EVENTS / 4);
  }
}

/** The start, then each action. */
export function* hearSteps<State, Event>(
  start: StartGame<State>,
  { setup, actions }: Scenario,
): Generator<HeardStep<State, Event>> {
  const session = new ListeningSession<State, Event>(start, setup);
  yield session.latest;
  for (const action of actions) yield session.step(action);
}
