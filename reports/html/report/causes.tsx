import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cause, Results } from "../../../model/results.ts";
import { plural, printable } from "../../../model/text.ts";
import { describeGain, describeShare, exampleArguments, examplesFile } from "../../causes.ts";
import { failurePicture } from "../../failures.ts";
import type { Drawing } from "../../games/view.ts";
import { linkTo } from "./filters.ts";
import { PlaybackView } from "./playback-view.tsx";
import type { Drawings } from "./report.tsx";
import { RerunCommand } from "./rerun-command.tsx";

const SHOWN = 8;

export function Causes({ results, drawings }: { results: Results; drawings: Drawings }): VNode | null {
  const { causes = [] } = results;
  const shown = causes.slice(0, SHOWN);
  if (shown.length === 0) return null;
  const most = Math.max(...shown.map(({ cases }) => cases.length));
  return (
    <section id="causes" class="stack">
      <div>
        <h2>What to mend first</h2>
        <p class="quiet">
          {describeShare(results, shown)}. The gains are estimates, and do not add up: a case may have several
          obstacles.
        </p>
      </div>
      {shown.map((cause, index) => (
        <CauseRow
          key={cause.clause}
          cause={cause}
          most={most}
          results={results}
          drawing={drawings.get(cause.suite)}
          startsOpen={index === 0}
        />
      ))}
      {causes.length > SHOWN && (
        <p class="quiet">
          <a href="#cases">The list of failures</a> has {plural(causes.length - SHOWN, "smaller cause")}.
        </p>
      )}
    </section>
  );
}

/** On disk the page knows where it lies, so a command can name a file beside it from any folder. */
function pathTo(file: string): string {
  if (globalThis.window?.location.protocol !== "file:") return file;
  const { host, pathname } = new URL(file, location.href);
  try {
    // A Windows drive has a slash in front, and a share its host.
    return decodeURIComponent(host ? `//${host}${pathname}` : pathname.replace(/^\/(?=\w:)/, ""));
  } catch {
    // The folder's name is not UTF-8, and so cannot be copied as text.
    return file;
  }
}

interface CauseRowProps {
  cause: Cause;
  /** The number of cases that fills the bar. */
  most: number;
  results: Results;
  drawing: Drawing | undefined;
  startsOpen: boolean;
}

function CauseRow({ cause, most, results, drawing, startsOpen }: CauseRowProps): VNode {
  const [open, setOpen] = useState(startsOpen);
  const { suite, clause, summary, gain, statement, passage, example, cases } = cause;
  const ids = new Set(cases);
  const simplest = results.cases.filter(({ id, failure }) => ids.has(id) && failure?.playback);
  const [member] = simplest.sort((a, b) => cases.indexOf(a.id) - cases.indexOf(b.id));
  const failure = example?.failure ?? member?.failure;
  const share = (count: number): { width: string } => ({ width: `${(100 * count) / most}%` });
  return (
    <details class="fold cause" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b class="gain">+{gain}</b>
        <span class="case-title">{printable(summary)}</span>
        <span class="quiet">
          <code>{printable(clause)}</code> {describeGain(cause)}
        </span>
        <span class="reach" style={share(cases.length)} aria-hidden="true">
          <span style={{ width: `${(100 * gain) / cases.length}%` }} />
        </span>
      </summary>
      <div class="stack">
        <p>
          <b>The rule:</b> {printable(statement)}
        </p>
        {!example && member && (
          <p class="quiet">
            One of its simplest cases is <a href={linkTo({ case: member.id })}>{printable(member.id)}</a>:
          </p>
        )}
        {failure?.playback && drawing && open && (
          <PlaybackView suite={suite} drawing={drawing} playback={failure.playback} failure={failure} />
        )}
        {failure && !open && <pre>{failurePicture(suite, failure).map(printable).join("\n")}</pre>}
        {passage && (
          <blockquote>
            <h4 class="eyebrow">From the spec: {printable(passage.place)}</h4>
            {passage.lines.map((line, index) => (
              <p key={index}>{printable(line)}</p>
            ))}
          </blockquote>
        )}
        <p>
          <a href={linkTo({ cause: clause })}>Show its {plural(cases.length, "case")}</a>
          {example && (
            <>
              , or run this example from <a href={examplesFile(suite)}>its file</a>, which lies beside this page:
            </>
          )}
        </p>
        {example && <RerunCommand words={exampleArguments(pathTo(examplesFile(suite)), example)} results={results} />}
      </div>
    </details>
  );
}
