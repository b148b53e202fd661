import { LIMITS } from "../limits.ts";
import type { Scratch } from "../world/scratch.ts";
import type { World } from "../world/world.ts";

/** Runs what asks "did that make a difference?" for one world, so that the game goes on as if nobody had asked. */
export class Detectors {
  readonly #world: World;
  /** The action that `#work` is left of. Detectors have a budget of their own for each. */
  #action: Scratch | undefined;
  #work = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /**
   * A detector may test rules, and so cast dice or doom the level: the plain fields of the state and the scratch are
   * put back afterwards. It must not change the board. Gives nothing if the work ran out.
   */
  run<Finding>(detector: () => Finding): Finding | undefined {
    const world = this.#world;
    const { events, state, scratch, budget } = world;
    if (scratch !== this.#action) [this.#action, this.#work] = [scratch, LIMITS.work];
    const before = { state: { ...state }, scratch: { ...scratch }, survey: scratch.sinceTidy.survey };
    world.events = undefined;
    state.dice = undefined;
    scratch.sinceTidy.survey = undefined;
    let finding: Finding | undefined;
    this.#work = budget.lend(this.#work, () => {
      finding = detector();
    });
    restore(state, before.state);
    restore(scratch, before.scratch);
    scratch.sinceTidy.survey = before.survey;
    world.events = events;
    return finding;
  }
}

/** Few detectors change anything, and comparing is several times quicker than `Object.assign`. */
function restore<Fields extends object>(target: Fields, saved: Fields): void {
  for (const field in saved) if (target[field] !== saved[field]) target[field] = saved[field];
}
