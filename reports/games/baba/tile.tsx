import type { VNode } from "preact";
import { type Piece, printPiece, roleOf, wordOf } from "../../../model/baba/notation.ts";
import { groupBy } from "../../../model/collections.ts";
import { clip } from "../../../model/text.ts";
import { EVERY_WORD } from "../../../reference/baba/vocabulary.ts";
import { spriteOf } from "./sprites.ts";

export const TILE = 40;

const DEGREES: ReadonlyMap<unknown, number> = new Map([
  ["right", 0],
  ["down", 90],
  ["left", 180],
  ["up", 270],
]);

/** Where the pieces of a stack stand, by how many there are. */
const PLACES: readonly (readonly string[])[] = [
  [""],
  ["translate(-1 -1) scale(.67)", "translate(14 14) scale(.67)"],
  ["translate(10 0) scale(.5)", "translate(0 20) scale(.5)", "translate(20 20) scale(.5)"],
  ["scale(.5)", "translate(20 0) scale(.5)", "translate(0 20) scale(.5)", "translate(20 20) scale(.5)"],
];

/** A frame for an open icon, a padlock for a locked one, a frame's corners for a hidden one, and dots for a path. */
const ROLE_MARKS: ReadonlyMap<string, string> = new Map([
  ["open", "M8 2h24a6 6 0 0 1 6 6v24a6 6 0 0 1-6 6H8a6 6 0 0 1-6-6V8a6 6 0 0 1 6-6z"],
  ["locked", "M12 19h2v-3a6 6 0 0 1 12 0v3h2v12H12zm5 0h6v-3a3 3 0 0 0-6 0z"],
  ["hidden", "M2 10V2h8M30 2h8v8M38 30v8h-8M10 38H2v-8"],
  ["path", "M2 20h3M9 20h3M28 20h3M35 20h3M20 2v3M20 9v3M20 28v3M20 35v3"],
]);

interface TileProps {
  pieces: readonly Piece[];
  /** Facing right is the default, and gets an arrow only where it may be the fault. */
  everyFacing: boolean;
}

/** One tile's objects. Like ones are drawn once, with their number. */
export function Tile({ pieces, everyFacing }: TileProps): VNode {
  // Sorted, as the order of a state's objects means nothing, and equal stacks must look equal.
  const kinds = [...groupBy(pieces, printPiece)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, kind]) => kind);
  const ground = kinds.length > 1 ? kinds.find(([piece]) => piece && spriteOf(piece.name).ground) : undefined;
  const standing = kinds.filter((kind) => kind !== ground);
  const drawn = standing.slice(0, PLACES.length);
  const undrawn = standing.slice(PLACES.length).flat().length;
  return (
    <>
      <title>{clip(pieces.map(printPiece).join(" + "), 300)}</title>
      {ground && <Figure pieces={ground} everyFacing={everyFacing} />}
      <g class={ground && "raised"} transform={ground && "translate(4 4) scale(.8)"}>
        {drawn.map((kind, index) => (
          <g key={index} transform={PLACES[drawn.length - 1]?.[index] || undefined}>
            <Figure pieces={kind} everyFacing={everyFacing} />
          </g>
        ))}
      </g>
      {undrawn > 0 && <Count label={`+${undrawn}`} />}
    </>
  );
}

function Figure({ pieces, everyFacing }: TileProps): VNode {
  const { name, dir } = pieces[0] as Piece;
  const word = wordOf(name);
  const role = roleOf(pieces[0] as Piece);
  const degrees = DEGREES.get(dir);
  // Real levels have their walls and grass facing any way.
  const isScenery = spriteOf(name).ground && !spriteOf(name).turns;
  return (
    <>
      <g class={role && ROLE_MARKS.has(role) ? `role-${role}` : undefined}>
        {word === undefined ? <Thing noun={name} degrees={degrees} /> : <WordTile word={word} />}
      </g>
      {role && <path class={role === "locked" ? "facing" : "role"} d={ROLE_MARKS.get(role)} />}
      {degrees !== undefined && (degrees !== 0 || everyFacing) && (
        <path
          class={isScenery && !everyFacing ? "facing faint" : "facing"}
          d="M34.5 14.5 40.5 20l-6 5.5z"
          transform={`rotate(${degrees} 20 20)`}
        />
      )}
      {dir === "none" && <circle class="facing" cx="6" cy="6" r="3.5" />}
      {pieces.length > 1 && <Count label={`×${pieces.length}`} />}
    </>
  );
}

function Thing({ noun, degrees }: { noun: string; degrees: number | undefined }): VNode {
  const { colour, body, limbs, holes, marks, eyes, turns, initials } = spriteOf(noun);
  const radians = ((degrees ?? 0) * Math.PI) / 180;
  const gaze = degrees === undefined ? 0 : 2;
  const [dx, dy] = [Math.round(gaze * Math.cos(radians)), Math.round(gaze * Math.sin(radians))];
  return (
    <g style={{ color: colour }} transform={turns && degrees ? `rotate(${degrees} 20 20)` : undefined}>
      <path class="body" d={body} />
      {limbs && <path class="limbs" d={limbs} />}
      {holes && <path class="holes" d={holes} />}
      {marks && <path class="marks" d={marks} />}
      {eyes && <path class="eyes" d={`M${eyes[0] + dx - 4} ${eyes[1] + dy - 1}v2m8-2v2`} />}
      {initials && (
        <text class="initials" x="20" y="20">
          {initials}
        </text>
      )}
    </g>
  );
}

const WIDEST_LINE = 32;
/** The width of a bold capital, as a share of its size. Lines are fitted to it, as the reader's font is unknown. */
const LETTER_WIDTH = 0.66;

function WordTile({ word }: { word: string }): VNode {
  const known = EVERY_WORD.get(word);
  const lines = linesOf(clip(known?.shown ?? word, 13).toUpperCase());
  const longest = Math.max(...lines.map((line) => line.length));
  const size = [24, 17, 14, 12.5][longest - 1] ?? 11.5;
  return (
    <g class={`word ${known?.class ?? "noun"}`} style={known ? undefined : { color: spriteOf(word).colour }}>
      <rect x="2" y="2" width="36" height="36" rx="7" />
      {lines.map((line, index) => (
        <text
          key={index}
          x="20"
          y={20 + (index - (lines.length - 1) / 2) * 13}
          font-size={size}
          textLength={line.length > 2 ? Math.min(WIDEST_LINE, line.length * size * LETTER_WIDTH) : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {line}
        </text>
      ))}
    </g>
  );
}

/** `FALL (LEFT)` breaks at its space, FACEDBY and POWERED2 before their endings, and any other long word in the middle. */
function linesOf(label: string): string[] {
  if (label.includes(" ")) return label.replace(/[()]/g, "").split(" ", 2);
  const compound = /^(.{5,})(BY|\d)$/.exec(label);
  if (compound) return compound.slice(1);
  const half = Math.floor(label.length / 2);
  return label.length <= 6 ? [label] : [label.slice(0, half + 1), label.slice(half + 1)];
}

function Count({ label }: { label: string }): VNode {
  return (
    <text class="count" x="39" y="34">
      {label}
    </text>
  );
}
