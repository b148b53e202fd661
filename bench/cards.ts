/**
 * How long an action takes, in units of one JSON.stringify of the state that it leads to. Any adapter has to pay that
 * much to answer. The workload is the recorded whole games, refused actions included.
 */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type CardsAction, type CardsSetup, type CardsState, startCards } from "../reference/cards/index.ts";
import { median, report } from "./measure.ts";

interface Recording {
  setup: CardsSetup;
  start: { state?: CardsState };
  steps: { action: CardsAction }[];
}

const TARGET = 2;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;

function loadGames(): Recording[] {
  const file = new URL("cases/cards/recorded/games.jsonl.gz", import.meta.resolve("ruleproof/package.json"));
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  return lines.map((line): Recording => JSON.parse(line)).filter(({ start }) => start.state);
}

function timed<T>(work: () => T): [milliseconds: number, result: T] {
  const begin = performance.now();
  const result = work();
  return [performance.now() - begin, result];
}

/** Plays every game twice, without and with states, and gives each time as a multiple of stringifying those states. */
function measureRound(games: readonly Recording[]): { bare: number; withState: number } {
  let bare = 0;
  let withState = 0;
  let stringify = 0;
  for (const { setup, steps } of games) {
    const [first, second] = [startCards(setup), startCards(setup)];
    bare += timed(() => steps.map(({ action }) => first.play(action)))[0];
    const [elapsed, states] = timed(() =>
      steps.map(({ action }) => {
        second.play(action);
        return second.state();
      }),
    );
    withState += elapsed;
    stringify += timed(() => states.map((state) => JSON.stringify(state)))[0];
  }
  return { bare: bare / stringify, withState: withState / stringify };
}

const games = loadGames();
const actions = games.reduce((sum, { steps }) => sum + steps.length, 0);
const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => measureRound(games)).slice(WARM_UP_ROUNDS);
console.log(
  `cards, against JSON.stringify of the state (${actions} actions of ${games.length} games, median of ${ROUNDS})`,
);
report("play()", median(rounds.map(({ bare }) => bare)));
report("play() and state()", median(rounds.map(({ withState }) => withState)), TARGET);
