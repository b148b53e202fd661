import { forget, getOrAdd } from "../world/collections.ts";
import type { Direction } from "../world/direction.ts";
import type { Thing, Tile } from "../world/things.ts";

export type Way = "clear" | "heavy" | "blocked";

/**
 * What is remembered about moving the things of one kind off one tile in one direction.
 * Quirk `baba.move.shared-push-result`: the first of them decides for all.
 */
export interface Recollection {
  readonly kind: string;
  readonly direction: Direction;
  /** Quirk `baba.pull.failed-push-remembered`: the result of the push test or the pull test, whichever came first. */
  passed: boolean | undefined;
  outlook: Way | undefined;
  /** Whether the things ahead gave way. */
  gaveWay: boolean | undefined;
  /** Whether the things behind have been towed. */
  pulled: boolean;
}

export class PushMemory {
  /** The number of shoves and drags since the last tidy. */
  count = 0;
  readonly #byTile = new Map<Tile, Recollection[]>();

  about({ tile, kind }: Thing, direction: Direction): Recollection {
    const ofTile = getOrAdd(this.#byTile, tile, () => []);
    const known = ofTile.find((other) => other.kind === kind && other.direction === direction);
    if (known) return known;
    const blank = { kind, direction, passed: undefined, outlook: undefined, gaveWay: undefined, pulled: false };
    ofTile.push(blank);
    return blank;
  }

  wipe(): void {
    forget(this.#byTile);
  }
}
