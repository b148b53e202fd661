import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CaseResult, type Failure, isFailing, type Results } from "../../../model/results.ts";
import { printable, printableLines } from "../../../model/text.ts";
import { describeLeak, describeStep, failurePicture, summaryOfFailure } from "../../failures.ts";
import type { Drawing } from "../../games/view.ts";
import { rerunArguments } from "../../rerun.ts";
import { describeSkip } from "../../skips.ts";
import { linkTo } from "./filters.ts";
import { PlaybackView } from "./playback-view.tsx";
import { RerunCommand } from "./rerun-command.tsx";

interface CaseRowProps {
  result: CaseResult;
  results: Results;
  drawing: Drawing | undefined;
  startsOpen: boolean;
}

export function CaseRow({ result, results, drawing, startsOpen }: CaseRowProps): VNode {
  const [open, setOpen] = useState(startsOpen);
  const { id, suite, status, title, advisory, failure, skip } = result;
  const { baseline } = results;
  const lines = failure && !open ? failurePicture(suite, failure).map(printable) : [];
  const change = baseline?.changes.find((listed) => listed.id === id);
  return (
    <details class="fold case" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class={`tag ${status}`}>{status}</span> {advisory && <span class="tag">advisory</span>}{" "}
        {change && <span class="tag failed">{change.kind.replace("-", " ")}</span>}{" "}
        {baseline && !change && !advisory && isFailing(status) && <span class="tag">known</span>}{" "}
        <span class="case-title">{printable(title ?? id)}</span>
        {title && <code class="case-id">{printable(id)}</code>}
        {(failure || skip) && (
          <span class="gist">{printable(failure ? summaryOfFailure(result) : describeSkip(result))}</span>
        )}
      </summary>
      <div class="stack">
        {skip && <p>Skipped: {printable(describeSkip(result))}.</p>}
        {failure?.playback && drawing && open && (
          <PlaybackView suite={suite} drawing={drawing} playback={failure.playback} failure={failure} />
        )}
        {failure && <Findings suite={suite} failure={failure} />}
        {/* Drawing every row would make the page slow, and without scripts a row is not drawn when it opens. */}
        {lines.length > 0 && <pre>{lines.join("\n")}</pre>}
        <Whereabouts result={result} results={results} />
      </div>
    </details>
  );
}

function Findings({ suite, failure }: { suite: string; failure: Failure }): VNode {
  const { message, differences, stderr, leak, playback } = failure;
  return (
    <>
      <p>
        <b>It went wrong {printable(describeStep(suite, failure))}</b>
        {message ? `: ${printable(message)}` : "."}
        {!playback && (
          <span class="quiet">
            {" "}
            Its steps were not stored. Run it alone, as below, and open one-case/index.html to step through them.
          </span>
        )}
      </p>
      {leak && <p>{printable(describeLeak(leak))}.</p>}
      {differences.map(({ path, expected, actual }, index) => (
        <dl key={index} class="difference">
          <dt>{printable(path)}</dt>
          <dd class="expected">
            <small>expected</small> {printable(expected)}
          </dd>
          <dd class="actual">
            <small>actual</small> {printable(actual)}
          </dd>
        </dl>
      ))}
      {stderr?.trim() && (
        <>
          <h4 class="eyebrow">End of the adapter's stderr</h4>
          <pre class="stderr">{printableLines(stderr).join("\n")}</pre>
        </>
      )}
    </>
  );
}

function Whereabouts({ result, results }: Pick<CaseRowProps, "result" | "results">): VNode {
  const { id, covers, source, failure } = result;
  const words = [
    ...rerunArguments(result, results.selection),
    ...(failure && !failure.playback ? ["--out", "one-case"] : []),
  ];
  return (
    <div class="whereabouts">
      <p class="row">
        <a href={linkTo({ case: id })}>Link to this case</a>
        <code>{printable(`${source.file}:${failure?.line ?? source.line}`)}</code>
        {covers.map((clause) => (
          <a key={clause} href={linkTo({ clause })}>
            <code>{printable(clause)}</code>
          </a>
        ))}
      </p>
      <RerunCommand words={words} results={results} />
    </div>
  );
}
