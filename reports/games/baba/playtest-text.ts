/** A level's playtest in words, for the terminal and the page. */

import type { LevelPlaytest, Outcome, Search } from "../../../model/baba/playtest.ts";
import { plural } from "../../../model/text.ts";
import type { BabaAction, BabaStatus } from "../../../reference/baba/types.ts";
import { listed } from "../../sentences.ts";

const ENDS: Record<BabaStatus, string> = {
  playing: "is still in play",
  won: "is won",
  ended: "is won by END",
  "all-done": "is won by ALL IS DONE",
  transformed: "turns into",
  destroyed: "is destroyed",
  "infinite-loop": "ends in INFINITE LOOP",
  "too-complex": "ends in TOO COMPLEX",
};

export function toldOutcome({ status, into = [], since, played }: Outcome): string {
  const when =
    status === "playing" ? `after ${plural(played, "move")}` : since > 0 ? `at move ${since}` : "at the start";
  return ["the level", ENDS[status], listed(into), when].filter(Boolean).join(" ");
}

/** As `--moves` takes them. */
export function toldMoves(moves: readonly BabaAction[]): string {
  return moves.join(",");
}

export function toldSearch({ end, positions }: Search): string {
  const searched = `${plural(positions, "position")} searched`;
  return end === "time-limit" ? `${searched} before the time ran out` : searched;
}

/** The answers in short, each under its label. */
export function answersOf({ moves, playthroughs, partings, versions, search }: LevelPlaytest): [string, string][] {
  const quirks = new Set(playthroughs.flatMap((outcome) => outcome.quirks.map(({ clause }) => clause)));
  const doubts = new Set(playthroughs.flatMap((outcome) => outcome.doubts.map(({ reason }) => reason)));
  const none = moves.length > 0 ? "none" : "none at the start";
  const [parting] = partings;
  const agree =
    moves.length > 0
      ? "agree after every move"
      : search && !search.parting
        ? "agree in every position searched"
        : "agree at the start";
  const parts = parting?.move ? `part at move ${parting.move}` : "part at the start";
  const solution: [string, string][] = search?.solution ? [["Shortest way", toldMoves(search.solution)]] : [];
  const outcomes = playthroughs.map((outcome): [string, string] => [`In ${outcome.version}`, toldOutcome(outcome)]);
  return [
    ...solution,
    ...(moves.length > 0 ? outcomes : []),
    ["Quirks", quirks.size > 0 ? String(quirks.size) : none],
    ["Uncertainty", [...doubts].join(", ") || none],
    [
      "Versions",
      versions.length > 1 ? `${listed(versions)} ${parting ? parts : agree}` : `played only in ${versions[0]}`,
    ],
  ];
}

export function levelLines(playtest: LevelPlaytest): string[] {
  const answers = answersOf(playtest);
  const width = Math.max(...answers.map(([label]) => label.length));
  return answers.map(([label, answer]) => `${`${label}:`.padEnd(width + 2)}${answer}`);
}
