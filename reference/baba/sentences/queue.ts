import { addNew } from "../board/collections.ts";
import { enterListed } from "../rules/enter.ts";
import { assemble } from "./assemble.ts";
import { firstRefused, retryPoints } from "./grammar.ts";
import type { Page } from "./page.ts";
import { type Pick, type Reading, readingsFrom, type Start } from "./runs.ts";

const MOST_ITEMS = 5000;
const SHORTEST_SENTENCE = 3;

/** A reading, to be tried from one of its words. */
interface Attempt {
  readonly reading: Reading;
  readonly from: number;
}

/** A start, or with an attempt given, a retry. */
interface QueueItem extends Start {
  readonly retry?: Attempt;
}

/** Works through the starts, and then through the retries that they lead to, entering the rules that it finds. */
export function readSentences(page: Page, starts: readonly Start[]): void {
  if (!new Queue(page, starts).work()) page.world.state.doom = "too-complex";
}

class Queue {
  readonly #page: Page;
  readonly #items: QueueItem[];
  readonly #retried = new Set<string>();
  readonly #found = new Set<string>();

  constructor(page: Page, starts: readonly Start[]) {
    this.#page = page;
    this.#items = [...starts];
  }

  /** Returns false if the text is too complex to read to the end. */
  work(): boolean {
    for (const [taken, item] of this.#items.entries()) {
      const attempts = taken < MOST_ITEMS ? this.#attemptsFor(item) : undefined;
      if (!attempts) return false;
      const candidates = attempts.map((attempt) => ({ attempt, words: this.#candidateOf(item, attempt) }));
      for (const { attempt, words } of candidates) if (words) this.#enter(item, attempt, words);
    }
    return true;
  }

  #attemptsFor(item: QueueItem): Attempt[] | undefined {
    if (!item.retry) return readingsFrom(this.#page, item)?.map((reading) => ({ reading, from: 0 }));
    return addNew(this.#retried, placeOf(item) + choicesOf(item.retry)) ? [item.retry] : [];
  }

  /** The words that an attempt accepts, unless they are too few or the same choices have been found before. */
  #candidateOf(item: QueueItem, attempt: Attempt): Reading | undefined {
    const { reading, from } = attempt;
    this.#page.world.budget.spend(10 + reading.length);
    const refused = firstRefused(reading, from);
    const retries = retryPoints(reading, from, refused);
    this.#page.world.observer?.attempted(reading, from, refused, retries);
    for (const point of retries) this.#retry(item, reading, point);
    const length = refused - from;
    if (length < SHORTEST_SENTENCE) return undefined;
    // Quirk `baba.stack.eleventh-word`: the choices are cut by characters, so the eleventh passes for the second.
    const isNew = addNew(this.#found, placeOf(item) + choicesOf(attempt).slice(0, length));
    return isNew ? reading.slice(from, refused) : undefined;
  }

  #enter(item: QueueItem, { reading, from }: Attempt, words: Reading): void {
    const { rules, unsuited } = assemble(words);
    if (unsuited !== undefined) this.#retry(item, reading, from + unsuited);
    this.#page.world.budget.spend(rules.length * words.length);
    for (const rule of rules) enterListed(this.#page.world, rule);
  }

  #retry({ direction }: QueueItem, reading: Reading, from: number): void {
    this.#items.push({ tile: (reading[from] as Pick).tile, direction, retry: { reading, from } });
  }
}

function placeOf({ tile, direction }: Start): string {
  return `${tile.x},${tile.y}${direction.name}`;
}

function choicesOf({ reading, from }: Attempt): string {
  return reading.slice(from).reduce((text, { choice }) => text + choice, "");
}
