import type { VNode } from "preact";
import type { Board, Piece } from "../../../model/baba/notation.ts";
import { describePiece, isOnBoard, tileOf } from "../../../model/baba/pieces.ts";
import { groupBy } from "../../../model/collections.ts";
import { clip } from "../../../model/text.ts";
import { TILE, Tile } from "./tile.tsx";

/** Pixels a tile. Below the least, words cannot be read, so a wider board scrolls. */
const LARGEST_TILE = 52;
const SMALLEST_TILE = 24;
const RIM = 6;

interface BoardProps {
  board: Board;
  /** Tiles to ring, as `x,y`. */
  marked?: ReadonlySet<string>;
  /** Those of them on which a facing is in question. */
  turned?: ReadonlySet<string>;
}

export function BoardPicture({ board, marked = new Set(), turned }: BoardProps): VNode {
  const { width, height, objects } = board;
  const reach = { ...board, width: width + 2, height: height + 2 };
  const isInReach = (piece: Piece): boolean => isOnBoard(reach, { ...piece, x: piece.x + 1, y: piece.y + 1 });
  const drawn = objects.filter(isInReach);
  const strays = objects.filter((piece) => !isInReach(piece));
  const rings = [...marked].map((tile) => tile.split(",").map(Number) as [number, number]);
  const usesBorder = [...drawn, ...rings.map(([x, y]) => ({ name: "", x, y }))].some((at) => !isOnBoard(board, at));
  const rim = RIM + (usesBorder ? TILE : 0);
  const [across, down] = [width * TILE + 2 * rim, height * TILE + 2 * rim];
  return (
    <div class="scrolls">
      <svg
        class="board"
        role="img"
        aria-label={clip(`A board of ${width} by ${height}: ${objects.map(describePiece).join("; ")}`, 1500)}
        viewBox={`${-rim} ${-rim} ${across} ${down}`}
        style={{
          maxWidth: `min(${(across * LARGEST_TILE) / TILE}px, var(--tallest-board, 68vh) * ${(across / down).toFixed(3)})`,
          minWidth: `${(across * SMALLEST_TILE) / TILE}px`,
        }}
      >
        <rect class="floor" width={width * TILE} height={height * TILE} rx="5" />
        <path class="grid" d={gridLines(width, height)} />
        {[...groupBy(drawn, tileOf)].map(([tile, pieces]) => (
          <g key={tile} transform={`translate(${(pieces[0]?.x ?? 0) * TILE} ${(pieces[0]?.y ?? 0) * TILE})`}>
            <Tile pieces={pieces} everyFacing={turned?.has(tile) ?? false} />
          </g>
        ))}
        {rings.map(([x, y]) => (
          <rect key={`${x},${y}`} class="ring" x={x * TILE} y={y * TILE} width={TILE} height={TILE} rx="6" />
        ))}
      </svg>
      {strays.length > 0 && <p class="quiet">Beyond the border: {clip(strays.map(describePiece).join("; "), 300)}</p>}
    </div>
  );
}

function gridLines(width: number, height: number): string {
  const inner = (tiles: number): number[] => Array.from({ length: Math.max(tiles - 1, 0) }, (_, i) => (i + 1) * TILE);
  return [
    ...inner(width).map((x) => `M${x} 0v${height * TILE}`),
    ...inner(height).map((y) => `M0 ${y}h${width * TILE}`),
  ].join("");
}
