import { addNew } from "../board/collections.ts";
import type { ClauseId } from "../clauses.ts";
import { enterListed } from "../rules/enter.ts";
import { doom } from "../world/outcome.ts";
import type { World } from "../world/world.ts";
import { assemble } from "./assemble.ts";
import { firstRefused } from "./grammar.ts";
import type { Page } from "./page.ts";
import { SentenceReporter } from "./reports.ts";
import { type Attempt, retriesAfter } from "./retries.ts";
import { type PickedWord, type Reading, readingsOf, runFrom, type Start } from "./runs.ts";

const SHORTEST_SENTENCE = 3;
const MOST_ITEMS = 5000;

/** A start, or with an attempt given, a retry. */
interface QueueItem extends Start {
  readonly retry?: Attempt;
  /** For the rest of a split run. */
  readonly clause?: ClauseId;
}

/** Works through the starts, and then through the retries that they lead to, entering the rules that it finds. */
export function readSentences(page: Page, starts: readonly Start[]): void {
  new Queue(page, starts).work();
}

class Queue {
  readonly #page: Page;
  readonly #world: World;
  readonly #items: QueueItem[];
  readonly #retried = new Set<string>();
  readonly #found = new Set<string>();
  readonly #reporter: SentenceReporter | undefined;
  #starts: Set<string> | undefined;

  constructor(page: Page, starts: readonly Start[]) {
    const { world } = page;
    this.#page = page;
    this.#world = world;
    this.#items = [...starts];
    this.#reporter = world.events && new SentenceReporter(world, world.events);
  }

  work(): void {
    for (const [taken, item] of this.#items.entries()) {
      const attempts = taken < MOST_ITEMS ? this.#attemptsFor(item) : undefined;
      if (!attempts) {
        doom(this.#world, "too-complex", taken < MOST_ITEMS ? "baba.limit.too-complex" : "baba.stack.retry-limit");
        return;
      }
      const candidates = attempts.map((attempt) => ({ attempt, words: this.#candidateOf(item, attempt) }));
      for (const { attempt, words } of candidates) if (words) this.#enter(item, attempt, words);
    }
  }

  #attemptsFor(item: QueueItem): Attempt[] | undefined {
    if (item.retry) return addNew(this.#retried, placeOf(item) + item.retry.choices) ? [item.retry] : [];
    const run = runFrom(this.#page, item);
    if (run.rest) this.#startRest(run.rest);
    const { clause } = item;
    return readingsOf(this.#world, run)?.map((reading) => ({ reading, from: 0, choices: choicesOf(reading), clause }));
  }

  /** The rest of a split run may be a start already, where a spelled word lies across it. */
  #startRest(rest: Start): void {
    // Stacks on the two sides of a split no longer multiply, whether or not a sentence follows.
    this.#world.events?.applied("baba.parse.run-split", rest.tile.units, rest.tile.units.length > 1);
    this.#starts ??= new Set(this.#items.filter(({ retry }) => !retry).map(placeOf));
    if (addNew(this.#starts, placeOf(rest))) this.#items.push({ ...rest, clause: "baba.parse.run-split" });
  }

  /** The words that an attempt accepts, unless they are too few or the same choices have been found before. */
  #candidateOf(item: QueueItem, attempt: Attempt): Reading | undefined {
    const { reading, from, choices } = attempt;
    const { budget, ruleset } = this.#world;
    budget.spend(10 + reading.length);
    const refused = firstRefused(ruleset, reading, from);
    const retries = retriesAfter(reading, from, refused);
    this.#reporter?.reportAttempt(attempt, refused, retries);
    for (const point of retries.points) this.#retry(item, attempt, point, retries.clause);
    const length = refused - from;
    if (length < SHORTEST_SENTENCE) return undefined;
    // Quirk `baba.stack.eleventh-word`: the choices are cut by characters, so the eleventh passes for the second.
    const isNew = addNew(this.#found, placeOf(item) + choices.slice(0, length));
    this.#reporter?.reportCandidate(reading.slice(from, refused), item.direction, isNew);
    return isNew ? reading.slice(from, refused) : undefined;
  }

  #enter(item: QueueItem, attempt: Attempt, words: Reading): void {
    const sentence = assemble(words);
    const { rules, unsuited } = sentence;
    if (unsuited !== undefined) this.#retry(item, attempt, attempt.from + unsuited, "baba.parse.unsuitable-item");
    this.#world.budget.spend(rules.length * words.length);
    this.#reporter?.reportSentence(attempt, words, item.direction, sentence);
    for (const rule of rules) enterListed(this.#world, rule);
  }

  /**
   * Quirk `baba.parse.retry-order`: a retry waits behind every start, and so its rules come after theirs.
   * Quirk `baba.stack.twelfth-word`: one character goes for each word skipped, though its choice may have two.
   */
  #retry({ direction }: QueueItem, attempt: Attempt, from: number, clause: ClauseId): void {
    const { reading } = attempt;
    const retry = { reading, from, choices: attempt.choices.slice(from - attempt.from), clause };
    this.#items.push({ tile: (reading[from] as PickedWord).tile, direction, retry });
  }
}

function placeOf({ tile, direction }: Start): string {
  return `${tile.x},${tile.y}${direction.name}`;
}

function choicesOf(reading: Reading): string {
  return reading.reduce((text, { choice }) => text + choice, "");
}
