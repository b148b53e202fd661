import { basename } from "node:path";
import { inVersion, type Level } from "../../../../model/baba/levels/level.ts";
import { type Playthrough, playMoves } from "../../../../model/baba/levels/play.ts";
import type { LevelPlaytest, LevelRemark, Outcome, Search } from "../../../../model/baba/playtest.ts";
import { hasLeftLevel } from "../../../../model/baba/status.ts";
import { RunError } from "../../../../model/errors.ts";
import { clip, plural } from "../../../../model/text.ts";
import { type BabaAction, startBaba } from "../../../../reference/baba/index.ts";
import type { Version } from "../../../../reference/baba/types.ts";
import { levelLines, toldSearch } from "../../../../reports/games/baba/playtest-text.ts";
import { listed } from "../../../../reports/sentences.ts";
import type { Playtested, PlaytestOptions } from "../../playtesting.ts";
import { readLevel } from "../levels/level.ts";
import { levelCases } from "../levels/level-case.ts";
import { readMoves } from "../levels/moves.ts";
import { hasGoal, isWorldMap, NO_GOAL, readingFindings, searchFindings } from "./level-findings.ts";
import { doubtFindings, endFindings, partingFindings, quirkFindings } from "./move-findings.ts";
import { searchLevel } from "./search.ts";

interface Flags {
  moves?: string;
  versions?: Version[];
  positions?: number;
  time?: number;
}

const SECONDS = 30;
const POSITIONS = 5_000;
/** The share of the time that the search may take, so that some is left to play what it finds. */
const SEARCH_SHARE = 0.75;
/** The games in which moves that rest on chance are tried. */
const LUCK_GAMES = 20;

export function playtestLevel(
  file: string,
  { flags, onProgress }: PlaytestOptions,
): Playtested & { playtest: LevelPlaytest } {
  const { moves: list, versions, positions = POSITIONS, time = SECONDS } = flags as Flags;
  const level = narrowed(readLevel(file), versions);
  const given = list === undefined ? undefined : readMoves(list);
  const began = performance.now();
  const deadline = began + time * 1000;

  const isSearched = !given && !isWorldMap(level) && hasGoal(level);
  const search = isSearched
    ? searchLevel(level, {
        positions,
        deadline: began + time * 1000 * SEARCH_SHARE,
        onProgress: (seen) => onProgress?.(seen / positions, plural(seen, "position")),
      })
    : undefined;
  const moves = given ?? search?.solution ?? [];
  const play = playMoves(level, moves, (played) => {
    onProgress?.(played / moves.length, plural(played, "move"));
    if (performance.now() > deadline)
      throw new RunError(
        `${file}: the time ran out after ${played} of ${plural(moves.length, "move")}`,
        "raise --time",
      );
  });
  const playthroughs = play.playthroughs.map((playthrough) => outcomeOf(level, moves, playthrough, deadline));
  const played = { moves, playthroughs, partings: play.partings };

  const found = [
    ...(!given && !isWorldMap(level) && !hasGoal(level) ? [NO_GOAL] : []),
    ...(search ? searchFindings(level, search) : []),
    // Where the search's own moves fail, in one version or by chance, others may not.
    ...(moves.length > 0 ? endFindings(played, given ? "defect" : "advice") : []),
    ...partingFindings(played),
    ...doubtFindings(played),
    ...quirkFindings(played),
    ...readingFindings(level),
  ];
  const findings = found.map((one): LevelRemark => (level.losesWords ? { ...one, severity: "advice" } : one));
  const defects = findings.filter(({ severity }) => severity === "defect");
  const playtest: LevelPlaytest = {
    format: 1,
    suite: "baba",
    file,
    title: clip(level.title ?? basename(file), 200),
    summary: summaryOf(level, given, search),
    inconclusive: inconclusiveOf(level, search),
    findings: [...defects, ...findings.filter(({ severity }) => severity === "advice")],
    versions: level.versions,
    ...played,
    search,
  };
  return {
    playtest,
    lines: levelLines(playtest),
    cases: given && defects.length > 0 ? levelCases(level, moves, play, 1) : [],
    page: async () =>
      (await import("../../../../reports/games/baba/playtest-page.tsx")).levelPage(playtest, level.setup),
  };
}

function narrowed(level: Level, asked: readonly Version[] = level.versions): Level {
  const [first, ...others] = level.versions.filter((version) => asked.includes(version));
  const lacked = asked.find((version) => !level.versions.includes(version));
  if (first && !lacked) return { ...level, setup: inVersion(level.setup, first), versions: [first, ...others] };
  throw new RunError(
    `${level.file}: for its words or its map, this level is played only in ${listed(level.versions)}, not in ${lacked}`,
    "leave out --versions",
  );
}

function outcomeOf(level: Level, moves: readonly BabaAction[], playthrough: Playthrough, deadline: number): Outcome {
  const { version, status, doubts } = playthrough;
  const outcome = { ...playthrough, wins: hasLeftLevel(status) && status !== "transformed" };
  if (moves.length === 0 || !doubts.some(({ reason }) => reason === "chance")) return outcome;
  // The game that has been played is the first, with the seed 0.
  const luck = { games: 1, left: Number(hasLeftLevel(status)) };
  for (; luck.games < LUCK_GAMES; luck.games++) {
    const game = startBaba(inVersion(level.setup, version), { seed: luck.games });
    const leaves = (move: BabaAction): boolean => {
      if (performance.now() > deadline)
        throw new RunError(`${level.file}: the time ran out while trying the moves with other luck`, "raise --time");
      game.play(move);
      return game.over && hasLeftLevel(game.state().status);
    };
    if (moves.some(leaves)) luck.left += 1;
  }
  return { ...outcome, luck };
}

function summaryOf(level: Level, given: readonly BabaAction[] | undefined, search: Search | undefined): string {
  const { width, height, objects } = level.setup;
  const unsearched = isWorldMap(level) ? "a map, so only its start is checked" : "no moves";
  return [
    `${width} by ${height}`,
    plural(objects.length, "object"),
    `version${level.versions.length > 1 ? "s" : ""} ${listed(level.versions)}`,
    given ? plural(given.length, "move") : search ? toldSearch(search) : unsearched,
  ].join(", ");
}

function inconclusiveOf({ losesWords }: Level, search: Search | undefined): string | undefined {
  if (losesWords) return "the level has a word that cannot be played as it defines it";
  return search?.end === "time-limit" && search.depth === 0
    ? "the time ran out within the first move; raise --time"
    : undefined;
}
