import { GameError } from "../game.ts";

/** The original has no limits and crashes instead. Past any of these the answer is `limit-exceeded`. */
export const LIMITS = {
  /** Nodes, properties, methods and the other entries of a design's maps, all together. */
  designEntries: 50_000,
  players: 1_000,
  cards: 10_000,
  /** Characters that the properties of all cards, or of all players, may take in a state. */
  propertyText: 4_000_000,
  /** Evaluations and flows that are in progress at once. */
  depth: 1_000,
  /** For one start or action. A unit is a node evaluated, or an element visited, compared or filtered. */
  work: 2_000_000,
  /** Lists and objects inside one another in a wait node's options. */
  optionDepth: 100,
  optionValues: 100_000,
} as const;

/** Setting up a build, compare or method flow takes about as long as evaluating this many nodes. */
const FLOW_WORK = 10;
/** The work that one request may spend, for a listener, on finding out what would have happened otherwise. */
const SPARE_WORK = 500_000;
/** What a property takes in a state besides its name: quotes, punctuation and a short number. */
const PROPERTY_OVERHEAD = 8;

function exceeded(what: string, limit: number): never {
  throw new GameError("limit-exceeded", `${what}; the limit is ${limit.toLocaleString("en-US")}`);
}

/** Bounds the time and the stack that one request may take. */
export class Meter {
  readonly #isSpare: boolean;
  #work: number;
  #depth = 0;
  #spare: Meter | undefined;

  constructor(isSpare = false) {
    this.#isSpare = isSpare;
    this.#work = isSpare ? LIMITS.work - SPARE_WORK : 0;
  }

  reset(): void {
    this.#work = 0;
    this.#depth = 0;
    this.#spare = undefined;
  }

  get isSpent(): boolean {
    return this.#work > LIMITS.work;
  }

  /** The meter for what is tried out for a listener, which is kept apart so that listening changes no answer. */
  spare(): Meter {
    if (this.#isSpare) return this;
    this.#spare ??= new Meter(true);
    this.#spare.#depth = this.#depth;
    return this.#spare;
  }

  spend(work: number): void {
    this.#work += work;
    if (this.isSpent) exceeded("the rule takes too much work for one request", LIMITS.work);
  }

  spendOnFilter(items: readonly unknown[], tests: readonly unknown[]): void {
    this.spend(items.length * (tests.length + 1));
  }

  spendOnSort(items: readonly unknown[], keys: readonly unknown[]): void {
    this.spend(items.length * Math.log2(items.length + 1) * (keys.length + 1));
  }

  enterNode(): void {
    this.spend(1);
    if (++this.#depth > LIMITS.depth) {
      exceeded("evaluation nests too deeply, as when a node, method or cardset refers to itself", LIMITS.depth);
    }
  }

  enterFlow(): void {
    this.spend(FLOW_WORK);
    this.enterNode();
  }

  /** An error ends the request, so nothing needs to leave on its way out. */
  leave(): void {
    this.#depth--;
  }
}

/** Counts what a design holds as it is read. */
export class DesignSize {
  #entries = 0;

  add(entries: number): void {
    this.#entries += entries;
    if (this.#entries > LIMITS.designEntries) exceeded("the design has too many entries", LIMITS.designEntries);
  }
}

/** The original computes with 64 bits, and a double is exact only up to 53. Also turns -0 into 0. */
export function exactInteger(value: number): number {
  if (!Number.isSafeInteger(value)) exceeded(`the integer ${value} is too large`, Number.MAX_SAFE_INTEGER);
  return value + 0;
}

export function limitPlayers(count: number, propertyNames: readonly string[]): void {
  if (count > LIMITS.players) exceeded(`there are ${count} players`, LIMITS.players);
  limitPropertyText("players", count, propertyNames);
}

export function limitDeck(size: number, properties: readonly { name: string }[]): void {
  if (size > LIMITS.cards) exceeded(`the deck would have ${size} cards`, LIMITS.cards);
  const names = properties.map(({ name }) => name);
  limitPropertyText("cards", size, names);
}

function limitPropertyText(owners: string, count: number, names: readonly string[]): void {
  const text = count * names.reduce((sum, name) => sum + name.length + PROPERTY_OVERHEAD, 0);
  if (text > LIMITS.propertyText) exceeded(`the ${owners}' properties take ${text} characters`, LIMITS.propertyText);
}

/** Options are copied into every state, by functions that recurse. */
export function limitOptions(options: readonly unknown[]): void {
  let values = 0;
  function visit(value: unknown, depth: number): void {
    if (++values > LIMITS.optionValues) exceeded("a wait node's options hold too many values", LIMITS.optionValues);
    if (typeof value === "number" && Number.isInteger(value)) exactInteger(value);
    if (typeof value !== "object" || value === null) return;
    if (depth > LIMITS.optionDepth) exceeded("a wait node's options nest too deeply", LIMITS.optionDepth);
    for (const inner of Object.values(value)) visit(inner, depth + 1);
  }
  visit(options, 1);
}
