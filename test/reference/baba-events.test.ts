import { expect, it } from "vitest";
import { type BabaAction, type BabaEvent, startBaba } from "../../reference/baba/index.ts";
import { board } from "./baba-fixtures.ts";

/** The events of the last action. */
function eventsOf(rows: string[], actions: BabaAction[]): BabaEvent[] {
  const events: BabaEvent[] = [];
  const game = startBaba(board(...rows), { onEvent: (event) => events.push(event) });
  for (const action of actions) {
    events.length = 0;
    game.play(action);
  }
  return events;
}

it("an event names its clause, its objects as they were, and where it leads", () => {
  expect(eventsOf(["baba+love . love", "LOVE IS TELE"], ["wait"])).toContainEqual({
    clause: "baba.word.tele",
    kind: "teleported",
    objects: [
      { id: "0", name: "baba", x: 0, y: 0, dir: "right" },
      { id: "1", name: "love", x: 0, y: 0, dir: "right" },
    ],
    tile: { x: 2, y: 0 },
    word: "tele",
  });
});

it("the board is shown after each stage that changed it, and at the end", () => {
  const stages = eventsOf(["baba . .", ".", "BABA IS YOU AND FALL"], ["right"]).filter(({ kind }) => kind === "stage");
  expect(stages.map(({ name, objects: [baba] }) => `${name}: ${baba.x},${baba.y}`)).toEqual([
    "movement: 1,0",
    "first fall: 1,1",
    "turn: 1,1",
  ]);
});

it("a clone does not report to its game's listener", () => {
  const events: BabaEvent[] = [];
  const game = startBaba(board("BABA IS YOU", "baba ."), { onEvent: (event) => events.push(event) });
  events.length = 0;
  game.clone().play("right");
  expect(events).toEqual([]);
  game.play("right");
  expect(events).not.toEqual([]);
});
