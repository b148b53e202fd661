import { basename } from "node:path";
import type { ComponentChildren, VNode } from "preact";
import { type Playtest, playtestVerdict, type Remark } from "../../model/playtest.ts";
import { printable } from "../../model/text.ts";
import { readBundle } from "../html/bundles.ts";
import { htmlDocument, SealedHead } from "../html/document.tsx";
import { Masthead } from "../html/parts/masthead.tsx";

const FINDINGS_SHOWN = 1_000;

/** A page without scripts. It gets passed around, so it names no folder. `sections` are the game's own, and follow the findings. */
export function playtestPage(playtest: Playtest, sections: ComponentChildren): string {
  const { file, title, summary, findings } = playtest;
  const { exitCode, headline, detail } = playtestVerdict(playtest);
  const body = (
    <>
      <Masthead home="#top" />
      <main class="column stack">
        <section class="stack">
          <p class="eyebrow">
            Playtest <span>{printable(basename(file))}</span>
          </p>
          <h1>{printable(title)}</h1>
          <p>
            <span class={`tag exit-${exitCode}`}>{headline}</span> {printable(detail)}
          </p>
          <p class="quiet">{printable(summary)}</p>
        </section>
        {findings.length > 0 && (
          <section class="stack">
            <h2>Findings</h2>
            {findings.slice(0, FINDINGS_SHOWN).map((finding, index) => (
              <Finding key={index} {...finding} />
            ))}
            {findings.length > FINDINGS_SHOWN && (
              <p class="quiet">And {findings.length - FINDINGS_SHOWN} more, which --json lists.</p>
            )}
          </section>
        )}
        {sections}
      </main>
    </>
  );
  const head = <SealedHead css={readBundle("playtest.css")} />;
  return htmlDocument({ title: `${headline}: ${printable(title)} · ruleproof`, head, body });
}

function Finding({ severity, line, place, problem, fix, clause, effects = [], game }: Remark): VNode {
  return (
    <div class={`panel finding ${severity}`}>
      <p class="row">
        <span class={`tag exit-${severity === "defect" ? 1 : 2}`}>{severity}</span>
        {place && <b>{printable(place)}</b>}
        {line !== undefined && <span class="quiet">line {line}</span>}
        {clause && <code class="quiet">{clause}</code>}
      </p>
      {[problem, ...effects].map((sentence, index) => (
        <p key={index}>{printable(sentence)}</p>
      ))}
      {game && (
        <p>
          <span class="quiet">Shortest game:</span> {printable(game.told)}
        </p>
      )}
      <p>
        <span class="quiet">Fix:</span> {printable(fix)}
      </p>
    </div>
  );
}
