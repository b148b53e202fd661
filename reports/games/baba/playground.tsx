import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { printSetup } from "../../../model/baba/notation.ts";
import type { BabaSetup } from "../../../reference/baba/types.ts";
import { CopyButton } from "../../html/parts/copy-button.tsx";
import { WrittenSteps } from "./case-player.tsx";
import { GameBoard } from "./game-board.tsx";
import { caseFileOf, isAction, readBoard, SKETCH_LIMITS, type Sketch, sketchFromHash, sketchToHash } from "./sketch.ts";
import { useGame } from "./use-game.ts";

const FIRST_SKETCH: Sketch = {
  board: `BABA  IS    YOU   .     wall  FLAG  IS    WIN
.     .     .     .     wall  .     .     .
baba  .     rock  .     wall  .     flag  .
.     .     .     .     wall  .     .     .
.     WALL  IS    STOP  wall  ROCK  IS    PUSH
.     .     .     .     wall  .     .     .
`,
  moves: [],
};

export function Playground(): VNode {
  const [sketch, setSketch] = useState(FIRST_SKETCH);
  const [linkProblem, setLinkProblem] = useState("");
  useEffect(() => {
    const follow = (): void => {
      const linked = sketchFromHash(location.hash);
      setLinkProblem(linked && "problem" in linked ? linked.problem : "");
      if (linked && "board" in linked) setSketch({ ...linked, board: aligned(linked.board) });
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const read = useMemo(() => readBoard(sketch.board), [sketch]);
  return (
    <div class="playground">
      <div class="panel stack">
        {linkProblem && (
          <p class="refusal" role="alert">
            This link was not opened, as {linkProblem}.
          </p>
        )}
        <label class="eyebrow" for="board">
          Type a board
        </label>
        <textarea
          id="board"
          rows={8}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={sketch.board}
          onInput={(event) => setSketch({ board: event.currentTarget.value, moves: [] })}
        />
        <p class="quiet">
          <code>BABA</code> is text, <code>baba</code> an object and <code>.</code> an empty tile.{" "}
          <code>baba+rock</code> is a stack, <code>rock*3</code> three rocks, and <code>baba:up</code> gives a facing.
        </p>
      </div>
      {"setup" in read ? (
        <Trial sketch={sketch} setup={read.setup} />
      ) : (
        <p class="refusal" role="alert">
          {read.problem}
        </p>
      )}
    </div>
  );
}

/** A link drops the spaces that line a board up. */
function aligned(board: string): string {
  const read = readBoard(board);
  return "setup" in read ? printSetup(read.setup) : board;
}

/** A link's moves are offered as steps, and none is played until the reader asks. */
function Trial({ sketch, setup }: { sketch: Sketch; setup: BabaSetup }): VNode {
  const game = useGame(setup);
  const played = game.actions.filter(isAction);
  const moves = played.length > 0 ? played : sketch.moves;
  const link = new URL(sketchToHash({ ...sketch, moves: moves.slice(0, SKETCH_LIMITS.moves) }), location.href).href;
  return (
    <>
      <div class="panel stack trial">
        <p class="eyebrow">Play it</p>
        <WrittenSteps moments={[{}, ...sketch.moves.map((action) => ({ action }))]} game={game} />
        <GameBoard setup={setup} game={game} />
      </div>
      {game.result.state && (
        <div class="panel stack sharing">
          <label class="eyebrow" for="link">
            Share the board and your moves
          </label>
          <div class="row">
            <input id="link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
            <CopyButton label="Copy link" text={link} />
          </div>
          <CaseExport draft={() => caseFileOf(setup, played)} />
        </div>
      )}
    </>
  );
}

/** Drafting replays the game, so it is done only while this is open. */
function CaseExport({ draft }: { draft(): string }): VNode {
  const [open, setOpen] = useState(false);
  const file = open ? draft() : "";
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Export as a case</summary>
      <div class="stack">
        <pre>{file}</pre>
        <div class="row">
          <a
            class="button"
            download="playground.yaml"
            href={`data:text/yaml;charset=utf-8,${encodeURIComponent(file)}`}
          >
            Download
          </a>
          <CopyButton label="Copy case" text={file} />
          <code class="quiet">ruleproof run playground.yaml</code>
        </div>
      </div>
    </details>
  );
}
