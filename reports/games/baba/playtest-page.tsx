import type { VNode } from "preact";
import { inVersion } from "../../../model/baba/levels/level.ts";
import { statesAfter } from "../../../model/baba/levels/play.ts";
import { boardOf, differingTiles, tileOf } from "../../../model/baba/pieces.ts";
import type { LevelPlaytest, LevelRemark } from "../../../model/baba/playtest.ts";
import { printable } from "../../../model/text.ts";
import type { BabaSetup, BabaState, Version } from "../../../reference/baba/types.ts";
import { playtestPage } from "../../playtest/page.tsx";
import { capitalised } from "../../sentences.ts";
import { BoardPicture } from "./board-picture.tsx";
import { answersOf } from "./playtest-text.ts";

/** A board after so many moves in one version. */
interface Shot {
  caption: string;
  version: Version;
  move: number;
}

interface Scene {
  title: string;
  clause?: string;
  shots: Shot[];
  /** The tile to ring. Without one, a scene of one move in two versions rings where they differ. */
  tile?: string;
}

const MOST_SCENES = 12;
/** Of all boards together, as each is drawn in full. */
const MOST_OBJECTS_DRAWN = 40_000;

export function levelPage(playtest: LevelPlaytest, setup: BabaSetup): string {
  const all = [overviewOf(playtest), ...playtest.findings.flatMap((finding) => sceneOf(playtest, finding) ?? [])];
  const scenes = all.slice(0, Math.max(1, Math.min(MOST_SCENES, MOST_OBJECTS_DRAWN / 2 / setup.objects.length)));
  const states = new Map(
    playtest.playthroughs.map(({ version, played }) => {
      const counts = scenes.flatMap(({ shots }) =>
        shots.flatMap((shot) => (shot.version === version ? shot.move : [])),
      );
      return [version, statesAfter(inVersion(setup, version), playtest.moves.slice(0, played), counts)];
    }),
  );
  const stateOf = ({ version, move }: Shot): BabaState => states.get(version)?.get(move) as BabaState;
  return playtestPage(
    playtest,
    <>
      <section class="stack">
        <h2>In short</h2>
        <div class="panel">
          <table class="answers">
            {answersOf(playtest).map(([label, answer]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{printable(answer)}</td>
              </tr>
            ))}
          </table>
        </div>
      </section>
      <section class="stack">
        <h2>Boards</h2>
        {scenes.map((scene, index) => (
          <ScenePanel key={index} scene={scene} setup={setup} states={scene.shots.map(stateOf)} />
        ))}
        {all.length > scenes.length && <p class="quiet">{all.length - scenes.length} more findings are not drawn.</p>}
      </section>
    </>,
  );
}

function overviewOf({ playthroughs }: LevelPlaytest): Scene {
  const ends = playthroughs
    .slice(0, 1)
    .flatMap(({ version, played }) => [
      { caption: "The start", version, move: 0 },
      ...(played > 0 ? [{ caption: `After move ${played}, in ${version}`, version, move: played }] : []),
    ]);
  return { title: "The level", shots: ends };
}

function sceneOf(
  playtest: LevelPlaytest,
  { code, move, tile, place, clause, versions = [] }: LevelRemark,
): Scene | undefined {
  const [version] = versions;
  // The overview has the end of the first version.
  const isOverview = ["no-win", "transformed", "spare-moves"].includes(code) && version === playtest.versions[0];
  if (move === undefined || !version || isOverview) return undefined;
  if (code === "versions-part")
    return {
      title: `The versions part: ${place}`,
      shots: versions.map((one) => ({ caption: `In ${one}`, version: one, move })),
    };
  const shots = [
    ...(move > 0 ? [{ caption: "Before", version, move: move - 1 }] : []),
    { caption: move > 0 ? "After" : "The start", version, move },
  ];
  return { title: `${capitalised(code.replace("-", " "))}: ${place}`, clause, shots, tile: tile && tileOf(tile) };
}

function ScenePanel({ scene, setup, states }: { scene: Scene; setup: BabaSetup; states: BabaState[] }): VNode {
  const { title, clause, shots, tile } = scene;
  const [one, other] = states;
  const comparesVersions = shots[0]?.version !== shots[1]?.version;
  const marked =
    one && other && comparesVersions ? differingTiles(one.objects, other.objects) : new Set(tile && [tile]);
  return (
    <div class="panel stack">
      <h3>
        {title} {clause && <code class="quiet">{clause}</code>}
      </h3>
      <div class="shots">
        {states.map(({ objects, status }, index) => (
          <figure key={index}>
            <BoardPicture board={boardOf(setup, objects)} marked={marked} />
            <figcaption class="quiet">
              {shots[index]?.caption}
              {status !== "playing" && `: ${status}`}
            </figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}
