/** What can be said of a level itself, whatever the moves. */

import type { Level } from "../../../../model/baba/levels/level.ts";
import { mayHave } from "../../../../model/baba/levels/vocabulary.ts";
import type { LevelRemark, Search } from "../../../../model/baba/playtest.ts";
import { plural } from "../../../../model/text.ts";
import { toldMoves } from "../../../../reports/games/baba/playtest-text.ts";

/** The words by which a level is won or left. */
const GOALS = ["win", "end", "done", "level"];
/** The words that draw lots. An empty has no facing, so its moves do. */
const CHANCY = ["chill", "often", "seldom", "tele", "empty", "select"];

/** A map is left by entering a level, which is not played. */
export function isWorldMap({ setup: { objects } }: Level): boolean {
  const hasCursor = objects.some(({ name }) => name === "cursor") || mayHave(objects, "select");
  return hasCursor && objects.some(({ name, icon }) => icon || name === "level");
}

export function hasGoal({ setup: { objects } }: Level): boolean {
  return GOALS.some((word) => mayHave(objects, word));
}

export function readingFindings({ warnings }: Level): LevelRemark[] {
  return warnings.map((warning) => ({
    severity: "advice",
    code: "not-as-saved",
    problem: `The level is not played quite as it was saved: ${warning}.`,
    fix: "if that can touch the play, change the level or check it in the game",
  }));
}

export const NO_GOAL: LevelRemark = {
  severity: "defect",
  code: "no-goal",
  problem: "The level cannot be won or left: it has no WIN, END, DONE or LEVEL, nor the letters to spell one.",
  fix: "add the text of a goal",
};

export function searchFindings(level: Level, { end, positions, depth, parting, solution }: Search): LevelRemark[] {
  const findings: LevelRemark[] = [];
  if (end === "exhausted") {
    const isChancy = CHANCY.some((word) => mayHave(level.setup.objects, word));
    const reach = positions === 1 ? "no move changes anything" : `none of its ${positions} positions leads out of it`;
    findings.push({
      severity: isChancy ? "advice" : "defect",
      code: "unwinnable",
      problem: `The level cannot be won without undo: ${reach}.`,
      effects: isChancy ? ["It has a word that may draw lots, and only one run of luck was tried."] : [],
      fix: "check that something is YOU and can reach a goal; if the solution needs undo, give it with --moves",
    });
  } else if (end !== "found") {
    findings.push({
      severity: "advice",
      code: "unsolved",
      problem: `Whether the level can be won is not known: the search found no way out of up to ${plural(depth, "move")}.`,
      fix: `give a solution with --moves, or raise ${end === "time-limit" ? "--time" : "--positions"}`,
    });
  }
  if (parting && parting.length > 0 && parting.some((move, index) => move !== solution?.[index])) {
    findings.push({
      severity: "advice",
      code: "versions-can-part",
      versions: level.versions,
      problem: `${level.versions.join(" and ")} can part within ${plural(parting.length, "move")}.`,
      game: { told: toldMoves(parting), actions: parting },
      fix: "give those moves with --moves to see how",
    });
  }
  return findings;
}
