/** What some moves come to, and what they lean on. */

import { isOnTheBoard, type Parting, type Sighting } from "../../../../model/baba/levels/play.ts";
import { tileOf } from "../../../../model/baba/pieces.ts";
import type { LevelPlaytest, LevelRemark, Outcome } from "../../../../model/baba/playtest.ts";
import { hasLeftLevel } from "../../../../model/baba/status.ts";
import { groupBy } from "../../../../model/collections.ts";
import { plural } from "../../../../model/text.ts";
import { toldOutcome } from "../../../../reports/games/baba/playtest-text.ts";
import { capitalised, listed } from "../../../../reports/sentences.ts";
import { bundledClauses } from "../../../cases/clauses.ts";

type Played = Pick<LevelPlaytest, "moves" | "playthroughs" | "partings">;

const MOVES_LISTED = 8;
const AVOID = "if the level is not meant to depend on that, change it so that it does not";

/** One finding for what several versions have alike, which names them unless they are all. */
function inEachVersion({ playthroughs }: Played, find: (outcome: Outcome) => LevelRemark[]): LevelRemark[] {
  const all = playthroughs.flatMap((outcome) => find(outcome).map((remark) => ({ remark, version: outcome.version })));
  return [...groupBy(all, ({ remark }) => JSON.stringify(remark)).values()].map((alike) => {
    const { remark } = alike[0] as (typeof all)[number];
    const versions = alike.map(({ version }) => version);
    const only = versions.length < playthroughs.length ? [`in ${listed(versions)}`] : [];
    return { ...remark, versions, place: [remark.place ?? [], only].flat().join(", ") || undefined };
  });
}

function at({ moves }: Played, { move, tile, clause }: Sighting): Partial<LevelRemark> {
  const when = move === 0 ? "the start" : `move ${move} (${moves[move - 1]})`;
  return { move, tile, clause, place: tile ? `${when}, tile ${tileOf(tile)}` : when };
}

/** `severity` is that of moves that do not get out of the level. */
export function endFindings(played: Played, severity: LevelRemark["severity"]): LevelRemark[] {
  return inEachVersion(played, (outcome): LevelRemark[] => {
    const { status, since, luck, doubts } = outcome;
    const hasLeft = hasLeftLevel(status);
    const end = at(played, { move: status === "playing" ? outcome.played : since });
    if (luck && luck.left > 0 && luck.left < luck.games) {
      const problem = `The moves win only with luck: in ${luck.left} of ${luck.games} games.`;
      return [{ severity, code: "lucky-win", problem, fix: "find moves that win whatever the draws" }];
    }
    if (!hasLeft) {
      const effects = doubts.length > 0 ? ["Play was not certain by then, so the game itself may differ."] : [];
      const problem = `The moves do not win: ${toldOutcome(outcome)}.`;
      return [{ severity, code: "no-win", ...end, problem, effects, fix: "mend the moves, or the level" }];
    }
    const spare = played.moves.length - outcome.played;
    const remarks = [
      status === "transformed" && {
        code: "transformed",
        problem: `The moves leave the level without winning it: ${toldOutcome(outcome)}.`,
        fix: "if a win is meant, keep the rule about LEVEL from forming",
      },
      spare > 0 && {
        code: "spare-moves",
        problem: `The level is over with ${plural(spare, "move")} to go.`,
        fix: "drop them, or if they are meant to be needed, close the shortcut",
      },
    ];
    return remarks.flatMap((remark) => (remark ? { severity: "advice", ...end, ...remark } : []));
  });
}

export function quirkFindings(played: Played): LevelRemark[] {
  const statements = new Map(bundledClauses().map(({ id, statement }) => [id, statement]));
  const findings = inEachVersion(played, ({ quirks }) =>
    [...groupBy(quirks, ({ clause }) => clause)].map(([clause, [first, ...later]]): LevelRemark => {
      const again = later
        .slice(0, MOVES_LISTED)
        .map(({ move, tile }) => `${move}${tile ? ` (tile ${tileOf(tile)})` : ""}`);
      const more = later.length > MOVES_LISTED ? [`${later.length - MOVES_LISTED} more`] : [];
      return {
        severity: "advice",
        code: "quirk",
        ...at(played, first as Sighting),
        problem: `A quirk acts. ${statements.get(clause)}`,
        effects:
          later.length > 0
            ? [`It acts again at move${later.length > 1 ? "s" : ""} ${listed([...again, ...more])}.`]
            : [],
        fix: AVOID,
      };
    }),
  );
  return findings.sort((a, b) => Number(a.move) - Number(b.move));
}

export function doubtFindings(played: Played): LevelRemark[] {
  return inEachVersion(played, ({ doubts, luck }) =>
    doubts.map((doubt): LevelRemark => {
      const [code = "", point] = doubt.reason.split(":");
      const remark = { severity: "advice", ...at(played, doubt), code, fix: AVOID } as const;
      if (code === "chance") {
        const effects = luck ? [`The moves leave the level in ${luck.left} of ${plural(luck.games, "game")}.`] : [];
        return { ...remark, problem: "From here on the play rests on chance.", effects };
      }
      if (code === "hash-order")
        return {
          ...remark,
          problem: "From here on the play rests on the order of a hash table, which varies from run to run.",
        };
      const problem = `From here on the play rests on a point that the spec leaves open (${point}), so the game may differ.`;
      return { ...remark, code: "open-point", problem, fix: "check these moves in the game" };
    }),
  );
}

export function partingFindings(played: Played): LevelRemark[] {
  const versions = played.playthroughs.map(({ version }) => version);
  const doubts = played.playthroughs.flatMap((outcome) => outcome.doubts);
  const how = (parting: Parting): string => {
    if (!isOnTheBoard(parting)) return "part here, so far only in the rules that they list";
    return parting === played.partings[0] ? "part here" : "part on the board here";
  };
  return played.partings.map((parting) => ({
    severity: "advice",
    code: "versions-part",
    versions,
    ...at(played, { move: parting.move }),
    problem: `${listed(versions)} ${how(parting)}.`,
    effects: [
      ...tellingOf(parting).map(
        ({ path, expected, actual }) =>
          `${capitalised(path)} in ${versions[0]}: ${expected}. In ${versions[1]}: ${actual}.`,
      ),
      ...(parting.clauses.length > 0 ? [`Clauses of one version alone that act: ${listed(parting.clauses)}.`] : []),
      ...(doubts.some(({ move }) => move <= parting.move)
        ? ["Play was not certain by then, which may be the cause."]
        : []),
    ],
    fix: "if the level is for one version alone, name it with --versions",
  }));
}

/** Where the status differs, all else follows from it. */
function tellingOf({ differences }: Parting): Parting["differences"] {
  const ofStatus = differences.filter(({ path }) => path === "status");
  return ofStatus.length > 0 ? ofStatus : differences;
}
