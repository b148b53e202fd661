import type { VNode } from "preact";
import type { Board } from "../../../model/baba/notation.ts";
import { boardOf, differingTiles, misturned, piecesIn, tileOf } from "../../../model/baba/pieces.ts";
import { without } from "../../../model/collections.ts";
import { isMap } from "../../../model/fields.ts";
import { FACINGS } from "../../../reference/baba/types.ts";
import { Facts } from "../../html/parts/facts.tsx";
import { describeValue, touches } from "../../html/patterns.ts";
import type { Contrast, Drawing, PictureProps } from "../view.ts";
import { BoardPicture } from "./board-picture.tsx";

const MOST_RULES = 40;
const WIDEST_COMPACT_BOARD = 10;

export const babaDrawing: Drawing = {
  Picture,
  opening: (setup) => (isMap(setup) && Array.isArray(setup.objects) ? { objects: setup.objects } : undefined),
  isCompact: (setup) => boardOf(setup, []).width <= WIDEST_COMPACT_BOARD,
};

function Picture({ setup, state, contrast }: PictureProps): VNode {
  const { objects, rules, status, into, level, bonus } = state;
  const paths = contrast?.paths;
  const levelIsAtRest = isMap(level) && level.x === 0 && level.y === 0 && level.dir === "down";
  // Fields at their defaults are noise beside a board, unless they are the fault.
  const unlessUsual = (field: string, value: unknown, usual: boolean): unknown =>
    usual && objects !== undefined && !touches(paths, field) ? undefined : value;
  const facts = {
    status,
    into,
    level: unlessUsual("level", level, levelIsAtRest),
    bonus: unlessUsual("bonus", bonus, bonus === false),
    objects: Array.isArray(objects) ? undefined : objects,
    rules: Array.isArray(rules) ? undefined : rules,
  };
  return (
    <div class="picture">
      {Array.isArray(objects) && (
        <BoardPicture board={drawable(setup, objects)} {...marksOf(setup, objects, contrast)} />
      )}
      <Facts fields={facts} paths={paths} />
      {Array.isArray(rules) && <Rules rules={rules} contrast={contrast} />}
    </div>
  );
}

/** An engine may put anything in `dir`. The list of differences shows what it was. */
function drawable(setup: unknown, objects: unknown): Board {
  const pieces = piecesIn(objects).map((piece) => ({ ...piece, dir: FACINGS.find((known) => known === piece.dir) }));
  return boardOf(setup, pieces);
}

function marksOf(
  setup: unknown,
  objects: unknown,
  contrast: Contrast | undefined,
): { marked?: Set<string>; turned?: Set<string> } {
  if (!contrast || !touches(contrast.paths, "objects") || !Array.isArray(contrast.other.objects)) return {};
  const [own, other] = [drawable(setup, objects).objects, drawable(setup, contrast.other.objects).objects];
  const [expected, actual] = contrast.side === "expected" ? [own, other] : [other, own];
  return { marked: differingTiles(expected, actual), turned: new Set(misturned(expected, actual).missing.map(tileOf)) };
}

/** The listed rules, with those that the other side lacks first. */
function Rules({ rules, contrast }: { rules: unknown[]; contrast: Contrast | undefined }): VNode {
  const own = rules.map(describeValue).sort();
  const other = contrast?.other.rules;
  const odd = Array.isArray(other) ? without(own, other.map(describeValue), String) : [];
  const ordered = [...odd, ...without(own, odd, String)];
  return (
    <ul class="facts rules" aria-label="Rules">
      {ordered.slice(0, MOST_RULES).map((rule, index) => (
        <li key={index} class={index < odd.length ? "differs" : undefined}>
          {rule}
        </li>
      ))}
      {ordered.length === 0 && <li>no rules</li>}
      {ordered.length > MOST_RULES && <li>and {ordered.length - MOST_RULES} more</li>}
    </ul>
  );
}
