import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BabaAction, BabaSetup } from "../../../../reference/baba/types.ts";
import { CopyButton } from "../../../html/parts/copy-button.tsx";
import { CASE_ID, caseFileOf } from "./case-file.ts";
import { sketchToHash } from "./link.ts";
import type { Sketch } from "./sketch.ts";

const FILE = "playground.yaml";

/** `setups` are those that start. */
export function Sharing({ sketch, setups }: { sketch: Sketch; setups: readonly BabaSetup[] }): VNode {
  const link = new URL(sketchToHash(sketch), location.href).href;
  // Drafting replays the game, so it is done only while its fold is open.
  const [open, setOpen] = useState(false);
  return (
    <div class="panel stack sharing">
      <label class="eyebrow" for="link">
        Share the board and your moves
      </label>
      <div class="row">
        <input id="link" readOnly autocomplete="off" value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton label="Copy link" text={link} />
      </div>
      {location.protocol === "file:" && (
        <p class="quiet">
          This page is on your disk. Others can put the link's part from <code>#</code> on after the address of their
          own playground.
        </p>
      )}
      <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Export as a case</summary>
        {open && setups.length > 0 && <CaseExport setups={setups} moves={sketch.moves} />}
        {setups.length === 0 && <div class="quiet">Mend the board first.</div>}
      </details>
    </div>
  );
}

function CaseExport({ setups, moves }: { setups: readonly BabaSetup[]; moves: readonly BabaAction[] }): VNode {
  const { text, unsettled, isJudged } = useMemo(() => caseFileOf(setups, moves), [setups, moves]);
  return (
    <div class="stack">
      {unsettled.length > 0 && (
        <p class="aside">
          <b>The original may play this otherwise</b> ({unsettled.join(", ")}), so the case is advisory: a run reports
          it, but judges no engine on it.{" "}
          {isJudged
            ? "A second case holds the part that is certain."
            : "Not even its start is certain, so a run of this file alone has nothing to judge, and exits 2."}
        </p>
      )}
      <pre>{text}</pre>
      <div class="row">
        <a class="button" download={FILE} href={`data:text/yaml;charset=utf-8,${encodeURIComponent(text)}`}>
          Download
        </a>
        <CopyButton label="Copy case" text={text} />
        <code class="quiet">
          ruleproof {isJudged ? "run" : `explain ${text.match(new RegExp(`${CASE_ID}\\S*`))}`} {FILE}
        </code>
      </div>
    </div>
  );
}
