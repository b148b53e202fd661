/** Wrong engines: the reference, bundled with small edits to its source. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Engine } from "../harness/adapters/protocol.ts";
import { PACKAGE_ROOT } from "../harness/package.ts";

export interface PlantedFault {
  name: string;
  /** From `reference/`. */
  file: string;
  edit: [from: string | RegExp, to: string];
}

function fault(name: string, file: string, from: string | RegExp, to: string): PlantedFault {
  return { name, file, edit: [from, to] };
}

export const PLANTED: Record<string, readonly PlantedFault[]> = {
  baba: [
    fault(
      "MAKE acts before SINK",
      "baba/effects/effects.ts",
      /( +when\(\["sink"\].*?)( +when\(\["make"\].*?\n)/s,
      "$2$1",
    ),
    fault(
      "a mover does not bounce",
      "baba/movement/attempt.ts",
      "rank === TURNING && bounces(mover) && (",
      "false && (",
    ),
    fault(
      "NEAR sees no diagonals",
      "baba/conditions/nearby.ts",
      "return foundOn(test, args, test.world.board.square(",
      "return nextTo(test, args) && foundOn(test, args, test.world.board.square(",
    ),
    fault("WEAK never shatters", "baba/effects/effects.ts", 'when(["weak"], shatter),', ""),
    fault("a belt does not turn its riders", "baba/turn/turn.ts", "faceShifters(world, shifters);", ""),
    fault(
      "what is condemned together drops nothing",
      "baba/changes/destroy.ts",
      "for (const unit of units) drop(world, unit);",
      "",
    ),
    fault(
      "transformation comes before movement",
      "baba/turn/turn.ts",
      /( +stage\(.*"movement".*\n.*\n)( +stage\(.*"transformation".*\n)/,
      "$2$1",
    ),
    fault("a sinker survives", "baba/effects/destruction.ts", 'condemned.add(sinker, "sink", others);', ";"),
    fault("FOLLOW turns nothing", "baba/turn/turn.ts", "faceFollowed(world);", ""),
    fault("BOOM ignores FLOAT", "baba/effects/destruction.ts", "unit.floating !== bomb.floating", "false"),
    fault("a player that is DEFEAT lives", "baba/effects/destruction.ts", 'is(world, player, "defeat") ? player :', ""),
    fault("nothing teleports", "baba/turn/turn.ts", "teleport(world, pads);", ""),
    fault(
      "a player does not turn at the edge",
      "baba/movement/enlist.ts",
      /turn\(world, unit, direction\);(\s+if \(!stuck)/,
      "if (world.board.next(unit.tile, direction).inside) turn(world, unit, direction);$1",
    ),
    fault("nothing is read downward", "baba/sentences/runs.ts", "consider(tile, DOWN);", ""),
    fault(
      "WIN comes before destruction",
      "baba/effects/effects.ts",
      /( +when\(\["sink"\].*?)( +when\(\["bonus".*?\n)/s,
      "$2$1",
    ),
    fault("a mover pulls nothing", "baba/movement/attempt.ts", "if (followers.length > 0) pull(", "if (false) pull("),
    fault("MORE makes nothing", "baba/effects/effects.ts", 'when(["more"], multiply),', ""),
    fault(
      "a WEAK mover does not break",
      "baba/movement/attempt.ts",
      "if (isFragile(world, mover.thing))",
      "if (false)",
    ),
  ],
  cards: [
    fault("at least means more than", "cards/expressions/operators.ts", "left >= right", "left > right"),
    fault("division rounds", "cards/expressions/operators.ts", "Math.trunc(", "Math.round("),
    fault("a deal's filter has no upper bound", "cards/flows/deal.ts", "integerOr(upper_bound, Infinity)", "Infinity"),
    fault("or is exclusive", "cards/expressions/operators.ts", "first || second", "first !== second"),
    fault("not does nothing", "cards/expressions/operators.ts", "bool(!isTrue(", "bool(isTrue("),
    fault("subtraction is backwards", "cards/expressions/operators.ts", "=> left - right", "=> right - left"),
  ],
};

export function planted(source: string, { name, edit: [from, to] }: PlantedFault): string {
  const edited = source.replace(from, to);
  if (edited === source) throw new Error(`the fault "${name}" no longer fits the engine's source`);
  return edited;
}

export async function faultyEngine(suite: string, faults: readonly PlantedFault[]): Promise<Engine> {
  const root = join(PACKAGE_ROOT, "reference");
  const { outputFiles } = await build({
    stdin: {
      contents:
        'export { Session } from "./session.ts"; export { startBaba as baba, startCards as cards } from "./index.ts";',
      resolveDir: root,
    },
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "error",
    plugins: [
      {
        name: "plant",
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
            loader: "ts",
            contents: faults
              .filter(({ file }) => join(root, file) === path)
              .reduce(planted, readFileSync(path, "utf8")),
          })),
      },
    ],
  });
  const bundle = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
  const session = new bundle.Session();
  return {
    name: "planted",
    version: "1",
    suites: { [suite]: {} },
    start: (_suite, setup) => session.start(bundle[suite], setup),
    step: (action) => session.step(action),
  };
}
