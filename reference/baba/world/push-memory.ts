import { LazyMap, NOTHING, plus } from "../board/collections.ts";
import type { Direction } from "../board/direction.ts";
import type { Thing, Tile } from "../board/things.ts";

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
  readonly #byTile = new LazyMap<Tile, readonly Recollection[]>();

  about({ tile, kind }: Thing, direction: Direction): Recollection {
    const ofTile = this.#byTile.get(tile) ?? NOTHING;
    for (const known of ofTile) if (known.kind === kind && known.direction === direction) return known;
    const blank = { kind, direction, passed: undefined, outlook: undefined, gaveWay: undefined, pulled: false };
    this.#byTile.set(tile, plus(ofTile, blank));
    return blank;
  }
}
