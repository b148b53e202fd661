import { parseBoard, setupOf } from "../../model/baba/notation.ts";
import { type BabaAction, type BabaObject, type BabaSetup, startBaba } from "../../reference/baba/index.ts";
import { Trace } from "../../reference/game.ts";

/** Rows as a case writes them: `BABA` is text, `baba:up` an object, `a+b` a stack and `.` an empty tile. */
export function board(...rows: string[]): BabaSetup {
  const cells = rows.map((row) => row.trim().split(/\s+/));
  const objects = cells.flatMap((row, y) =>
    row.flatMap((cell, x) => (cell === "." ? [] : cell.split("+").map((item) => objectAt(item, x, y)))),
  );
  return { width: Math.max(...cells.map((row) => row.length)), height: rows.length, objects };
}

function objectAt(item: string, x: number, y: number): BabaObject {
  return { ...(setupOf(parseBoard(item)).objects[0] as BabaObject), x, y };
}

export function played(setup: BabaSetup, actions: BabaAction[], seed = 0) {
  const trace = new Trace();
  const game = startBaba(setup, { trace, seed });
  for (const action of actions) game.play(action);
  const state = game.state();
  return {
    state,
    things: state.objects.filter(({ name }) => !name.startsWith("text_")),
    features: [...trace.features].sort(),
    quirks: [...trace.quirks].sort(),
    unsettled: [...trace.unsettled].sort(),
  };
}
