import { groupBy } from "../../model/collections.ts";
import type { Declaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { plural } from "../../model/text.ts";
import type { Dice } from "./dice.ts";
import type { FuzzedSuite } from "./fuzzing.ts";
import { distinct } from "./lists.ts";
import type { Origin } from "./own-files.ts";
import { needsOf } from "./played.ts";
import { ReferenceGame } from "./reference-game.ts";

/** How often a game first follows the way to a stage that an earlier one reached, or the origin's own actions. */
const RETURNS = 0.6;
const MOST_WAYS = 200;
const LONGEST_WAY = 300;
const REASONS_SHOWN = 10;

/** One setup, with what its games have come upon. */
interface Ground {
  name: string;
  setup: unknown;
  ownActions: readonly unknown[];
  stages: Set<string>;
  /** For each stage, the actions that first led there. */
  ways: (readonly unknown[])[];
  games: number;
  hasStepped: boolean;
  cutBy?: string;
}

/** Plays games from the user's own setups, each in turn. Later games go on from where earlier ones got. */
export class Explorer {
  readonly warnings: string[] = [];
  readonly #fuzzed: FuzzedSuite;
  readonly #declaration: Declaration;
  readonly #grounds: Ground[];
  #turn = 0;

  /** `declaration` is what all of `declarations` support. */
  constructor(fuzzed: FuzzedSuite, origins: readonly Origin[], declaration: Declaration, declarations: Declaration[]) {
    this.#fuzzed = fuzzed;
    this.#declaration = declaration;
    this.#grounds = [...groupBy(origins, ({ name }) => name)].flatMap(([name, versions]) =>
      this.#groundsOf(name, versions, declarations),
    );
    if (this.#grounds.length > 0) return;
    const fix = "give files that need only what the engine declares, or declare more in its hello";
    throw new RunError("nothing that --from names can be played", fix, this.warnings.slice(0, REASONS_SHOWN));
  }

  get size(): number {
    return this.#grounds.length;
  }

  /** What the user should know of the setups in which no step was judged. */
  get unexplored(): string[] {
    const idle = this.#grounds.filter(({ games, hasStepped }) => games > 0 && !hasStepped);
    const unplayed = this.#grounds.filter(({ games }) => games === 0).length;
    return [
      ...distinct(idle.map(({ name, cutBy }) => `${name}: no step was played${cutBy ? `, for ${cutBy}` : ""}`)),
      ...(unplayed > 0 ? [`the search ended before ${plural(unplayed, "setup")} of --from had a game`] : []),
    ];
  }

  next(dice: Dice): ReferenceGame {
    const ground = this.#grounds[this.#turn++ % this.#grounds.length] as Ground;
    const game = new ReferenceGame(this.#fuzzed, ground.setup, true);
    for (const action of wayIn(dice, ground)) game.play(action);
    this.#fuzzed.fuzzing.explore(dice, this.#declaration, game);
    ground.games += 1;
    ground.hasStepped ||= game.actions.length > 0;
    ground.cutBy = game.cutBy;
    this.#noteStages(ground, game);
    return game;
  }

  #noteStages({ stages, ways }: Ground, { results, actions }: ReferenceGame): void {
    const { stageOf } = this.#fuzzed.fuzzing;
    // The last result may be the end of the game.
    for (const [step, result] of stageOf ? results.slice(0, -1).slice(0, LONGEST_WAY).entries() : []) {
      const stage = stageOf?.(result) ?? "";
      if (ways.length < MOST_WAYS && !stages.has(stage) && stages.add(stage)) ways.push(actions.slice(0, step));
    }
  }

  /** A file counts as left out only if it is in all its versions. */
  #groundsOf(name: string, versions: readonly Origin[], declarations: Declaration[]): Ground[] {
    const { suite, fuzzing } = this.#fuzzed;
    const [grounds, changes, objections] = [[] as Ground[], [] as string[], [] as string[]];
    for (const origin of versions) {
      const { setup, warnings } = fuzzing.adapted(origin.setup, this.#declaration);
      const objection =
        origin.suite === suite.name ? this.#objectionTo(setup, declarations) : `it is of the suite ${origin.suite}`;
      if (objection) {
        objections.push(objection);
        continue;
      }
      grounds.push({
        name,
        setup,
        ownActions: origin.actions,
        stages: new Set(),
        ways: [],
        games: 0,
        hasStepped: false,
      });
      changes.push(...warnings);
    }
    const objection = objections.find((one) => !one.includes("versions:")) ?? objections[0];
    if (grounds.length === 0) this.warnings.push(`${name} is left out: ${objection}`);
    this.warnings.push(...distinct(changes).map((change) => `${name}: ${change}`));
    return grounds;
  }

  #objectionTo(setup: unknown, declarations: Declaration[]): string | undefined {
    const needs = needsOf(this.#fuzzed.suite, { setup, actions: [] }, declarations);
    if (needs.length > 0) return `it needs ${distinct(needs).join(", ")}`;
    const { results, cutBy } = new ReferenceGame(this.#fuzzed, setup, true);
    if (cutBy) return `its start has no one right answer, for ${cutBy}`;
    return results[0]?.error && `it does not start: ${results[0].error.message}`;
  }
}

/** The first game plays an origin's own actions to their end. */
function wayIn(dice: Dice, { ownActions, ways, games }: Ground): readonly unknown[] {
  if (games === 0) return ownActions;
  if (!dice.chance(RETURNS)) return [];
  if (ownActions.length > 0 && dice.chance(0.5)) return ownActions.slice(0, dice.int(1, ownActions.length));
  // The later of two, as those lie deeper in the game.
  return ways.length === 0 ? [] : (ways[Math.max(...dice.times(2, 2, () => dice.int(0, ways.length - 1)))] ?? []);
}
