import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type BabaAction, VERSIONS } from "../../../../reference/baba/types.ts";
import { StepBar, stepsOf } from "../../../html/parts/stepper.tsx";
import { GameBoards } from "../game-boards.tsx";
import { afterKey, type GameInPlay, useGames } from "../use-games.ts";
import { babaView } from "../view.ts";
import { LevelPicker } from "./level-picker.tsx";
import { Sharing } from "./sharing.tsx";
import { SKETCH_LIMITS, setupsOf } from "./sketch.ts";
import { type SketchInAddress, useSketch } from "./use-sketch.ts";

/** Boards of more tiles than this, side by side, take the page's whole width. */
const WIDEST_IN_A_COLUMN = 14;

export function Playground(): VNode {
  const held = useSketch();
  const { sketch, notices, edit } = held;
  const { board, versions, vocabulary, moves, at } = sketch;
  const read = useMemo(() => setupsOf({ board, versions, vocabulary }), [board, versions, vocabulary]);
  const setups = useMemo(() => ("setups" in read ? read.setups : []), [read]);
  const games = useGames(setups, moves.slice(0, at));
  const starting = useMemo(() => setups.filter((_, index) => games[index]?.latest.result.state), [setups]);
  // By the first row as typed, so that the page keeps its shape while the board is being mended.
  const width = board.trim().split("\n", 1).join().split(/\s+/).length;
  const trial = useRef<HTMLDivElement>(null);
  // On a phone the game stands above the box, which must not jump whenever a half-typed word breaks the board.
  const height = useRef(0);
  useLayoutEffect(() => {
    if (games.length > 0) height.current = trial.current?.offsetHeight ?? 0;
  });
  return (
    <div class={width > WIDEST_IN_A_COLUMN || versions.length > 1 ? "playground wide" : "playground"}>
      <div class="row tools">
        <select
          aria-label="Version"
          autocomplete="off"
          value={versions.join(" ")}
          onChange={(event) => edit({ versions: event.currentTarget.value.split(" ") })}
        >
          {[...VERSIONS.map((version) => [version]), VERSIONS].map((choice) => (
            <option key={choice.join()} value={choice.join(" ")}>
              {choice.length > 1 ? `${choice.join(" and ")}, side by side` : `Version ${choice}`}
            </option>
          ))}
        </select>
        <LevelPicker {...held} />
        {notices.length > 0 && (
          <p class="aside" role="alert">
            {notices.join(" ")}
          </p>
        )}
      </div>
      <Editor {...held} />
      <div ref={trial} class="panel stack trial" style={{ minHeight: `${games.length > 0 ? 0 : height.current}px` }}>
        {"problem" in read ? (
          <>
            <p class="quiet">The game goes on once the board is mended. Your moves are kept.</p>
            <p class="refusal" role="alert">
              {read.problem}
            </p>
          </>
        ) : (
          <Trial {...held} games={games} />
        )}
      </div>
      <Sharing sketch={sketch} setups={starting} />
    </div>
  );
}

function Editor({ sketch, edit }: SketchInAddress): VNode {
  return (
    <div class="panel stack">
      <label class="eyebrow" for="board">
        Type a board
      </label>
      <textarea
        id="board"
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        value={sketch.board}
        onInput={(event) => edit({ board: event.currentTarget.value })}
      />
      <p class="quiet">
        <code>BABA</code> is text, <code>baba</code> an object and <code>.</code> an empty tile. <code>baba+rock</code>{" "}
        is a stack, <code>rock*3</code> three rocks, and <code>baba:up</code> gives a facing.
      </p>
      <label class="row quiet">
        Vocabulary
        <input
          autocapitalize="off"
          autocomplete="off"
          placeholder="Optional: the names that the level defines"
          value={sketch.vocabulary}
          onInput={(event) => edit({ vocabulary: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}

/** The moves are steps to go back and forth in. A key that departs from them replaces those that are left. */
function Trial({ sketch: { moves, at }, edit, tell, games }: SketchInAddress & { games: GameInPlay[] }): VNode {
  const press = (key: BabaAction): void => {
    const played = afterKey(games, moves.slice(0, at), key);
    if (!played) return;
    if (played.length > SKETCH_LIMITS.moves)
      tell(`The playground keeps up to ${SKETCH_LIMITS.moves} moves. Go back a step, or restart.`);
    else edit({ at: played.length, ...(played.some((move, index) => move !== moves[index]) && { moves: played }) });
  };
  return (
    <>
      <div class="row moves">
        <StepBar
          steps={stepsOf(babaView, [{}, ...moves.map((action) => ({ action }))])}
          at={at}
          go={(step) => edit({ at: step })}
        />
        <button type="button" aria-disabled={moves.length === 0} onClick={() => edit({ moves: [], at: 0 })}>
          Clear
        </button>
      </div>
      <GameBoards games={games} press={press} />
    </>
  );
}
