import type { VNode } from "preact";
import { printable } from "../../model/text.ts";
import { gameTitle } from "../games/index.ts";
import { readBundle } from "../html/bundles.ts";
import { htmlDocument, SealedHead } from "../html/document.tsx";
import { Bar } from "../html/parts/bar.tsx";
import { Masthead } from "../html/parts/masthead.tsx";
import { type Comparison, describeMove, describeScore, type MoveGroup, type Score, SHIFT_KEY } from "./comparison.ts";

/** A longer list starts folded. */
const OPEN_UP_TO = 15;

export function comparisonPage({ engines, warnings, games, pairs }: Comparison): string {
  const body = (
    <>
      <Masthead home="#top" />
      <main class="column stack">
        <section class="stack">
          <h1>Runs compared</h1>
          <div class="engines">
            {engines.map(({ label, verdict }, index) => (
              <div key={index} class="panel">
                <h3>
                  [{index + 1}] {label}
                </h3>
                <span class={`tag exit-${verdict.exitCode}`}>{verdict.headline}</span>
                <p class="quiet">{printable(verdict.detail)}</p>
              </div>
            ))}
          </div>
          {warnings.map((warning) => (
            <p key={warning} class="aside">
              {warning}
            </p>
          ))}
        </section>
        {pairs.map(({ heading, groups }) => (
          <section key={heading} class="stack">
            <h2>{heading}</h2>
            {groups.map((group) => (
              <Moves key={group.title} {...group} />
            ))}
          </section>
        ))}
        {games.map((game) => (
          <Matrix key={gameTitle(game)} {...game} labels={engines.map(({ label }) => label)} />
        ))}
      </main>
    </>
  );
  return htmlDocument({
    title: "Runs compared · ruleproof",
    head: <SealedHead css={readBundle("compare.css")} />,
    body,
  });
}

function Moves({ title, moves }: MoveGroup): VNode {
  return (
    <details class="fold" open={moves.length > 0 && moves.length <= OPEN_UP_TO}>
      <summary>
        <b>{title}</b> ({moves.length})
      </summary>
      <div class="stack">
        {moves.length === 0 && <p class="quiet">No case.</p>}
        {moves.map((move) => (
          <p key={move.id}>
            <span class={`tag ${move.now}`}>{describeMove(move)}</span> {printable(move.title ?? move.id)}
            {move.title && <code class="case-id">{printable(move.id)}</code>}
          </p>
        ))}
      </div>
    </details>
  );
}

function Matrix({ rows, labels, ...game }: Comparison["games"][number] & { labels: string[] }): VNode {
  return (
    <section class="stack">
      <h2>{gameTitle(game)}</h2>
      <p class="quiet">{SHIFT_KEY}</p>
      <div class="panel scrolls">
        <table class="matrix" style={{ minWidth: `${(labels.length + 1) * 6.5}em` }}>
          <thead>
            <tr>
              <th scope="col">Passed</th>
              {labels.map((label, index) => (
                <th key={index} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ area, scores }, row) => (
              <tr key={row}>
                <th scope="row">{printable(area)}</th>
                {scores.map((score, index) => (
                  <Cell key={index} {...score} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Cell(score: Score): VNode {
  const { passed, failing, total, fixed, broke } = score;
  const shares = [
    { tone: "passed", count: passed },
    { tone: "failed", count: failing },
  ] as const;
  return (
    <td
      class={failing > 0 ? "failing" : undefined}
      title={`${failing} failing, ${total - passed - failing} skipped or not run`}
    >
      <div>
        <span>
          {describeScore(score)} {fixed > 0 && <span class="tag passed">+{fixed}</span>}{" "}
          {broke > 0 && <span class="tag failed">-{broke}</span>}
        </span>
        <Bar shares={shares} total={total} />
      </div>
    </td>
  );
}
