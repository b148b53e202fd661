/** Why an engine said no. The code is part of the protocol; the message is for people. */
export interface Problem {
  code: string;
  message: string;
}

/** A setup that cannot start, or a fault that ends the request in hand. */
export class GameError extends Error implements Problem {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.name = "GameError";
    this.code = code;
  }
}

/** An action that did not succeed. */
export interface Rejection extends Problem {
  /** True when the action was turned away and the game goes on; false when it was taken and the game then failed. */
  refused: boolean;
}

export interface Game<State, Action> {
  /** Plays one action, and builds no state. Returns nothing when the action succeeds. */
  play(action: Action): Rejection | undefined;
  /** A fresh snapshot, which later actions do not alter. */
  state(): State;
  /** Whether the game has ended. It costs nothing to ask. */
  readonly over: boolean;
  /** An independent game that plays on, and undoes, exactly as this one would. Nobody listens to it. */
  clone(): Game<State, Action>;
  /** Of games with one setup, those with equal keys answer alike to every action but `undo` and `restart`. */
  key(): string;
}

/** What a scenario leant on. An engine that is given one fills it in as the game goes. */
export class Trace {
  /** What an engine must support to play it, such as `word:pull`, `transform` or `node:21`. */
  readonly features: Set<string> = new Set();
  /** The clause ids of the quirks that fired. */
  readonly quirks: Set<string> = new Set();
  /** Why the original might answer otherwise: `chance`, `hash-order`, or `open:` and the name of an open point. */
  readonly unsettled: Set<string> = new Set();
}

export interface GameOptions<Event = unknown> {
  /** Hears of each thing that acts, as it acts. Events cost nothing when nobody listens. */
  onEvent?: (event: Event) => void;
  trace?: Trace;
  /** Lets the trace miss `hash-order` where finding it means playing the game several times over. */
  quickTrace?: boolean;
  /** Lets the trace miss quirks, most of which take a second look at the board to find. */
  skipQuirks?: boolean;
  /** Lets the trace miss all but its `features`, which spares the detectors of quirks and open points. */
  featuresOnly?: boolean;
  /** Seeds whatever the game leaves to chance. The same seed gives the same game. */
  seed?: number;
}
