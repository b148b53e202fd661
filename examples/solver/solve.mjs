// Finds a shortest solution of a Baba level by breadth-first search.
// Usage: node solve.mjs LEVEL.json, where the file holds a SETUP of the protocol.
import { readFileSync } from "node:fs";
import { startBaba } from "ruleproof/reference";

const ACTIONS = ["right", "up", "left", "down", "wait"];
const MOST_POSITIONS = 100_000;

/** Gives the actions of a shortest win, or nothing if there is none. */
function solve(start) {
  const seen = new Set([start.key()]);
  let frontier = [{ game: start, actions: [] }];
  while (frontier.length > 0) {
    const next = [];
    for (const { game, actions } of frontier) {
      for (const action of ACTIONS) {
        // A clone keeps what no state shows, such as what REVERT will restore.
        const child = game.clone();
        child.play(action);
        if (child.over) {
          if (child.state().status === "won") return [...actions, action];
          continue;
        }
        const key = child.key();
        if (seen.has(key)) continue;
        if (seen.add(key).size > MOST_POSITIONS) throw new Error(`gave up after ${MOST_POSITIONS} positions`);
        next.push({ game: child, actions: [...actions, action] });
      }
    }
    frontier = next;
  }
  return undefined;
}

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error("give the path of a level");
  const actions = solve(startBaba(JSON.parse(new TextDecoder().decode(readFileSync(file)))));
  console.log(actions ? actions.join(" ") : "no solution");
  process.exitCode = actions ? 0 : 1;
} catch (error) {
  console.error(`${file ?? "solve.mjs"}: ${error.message}`);
  process.exitCode = 2;
}
