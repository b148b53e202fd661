import type { VNode } from "preact";
import type { Results } from "../../../model/results.ts";
import { printable } from "../../../model/text.ts";
import { verdictOf } from "../../../model/verdict.ts";
import { engineLabel, narrowings, omissions } from "../../run-facts.ts";
import { linkTo, standingsOf } from "./filters.ts";

const SIGNS = ["m14 25 7 7 13-15", "m16 16 16 16m0-16L16 32", "M24 13v14m0 7v1"];

export function VerdictBanner({ results }: { results: Results }): VNode {
  const { exitCode, headline, detail } = verdictOf(results);
  const selection = narrowings(results).join(" ");
  return (
    <section id="verdict" class={`verdict exit-${exitCode}`}>
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="24" />
        <path d={SIGNS[exitCode]} />
      </svg>
      <div>
        <h1>{headline}</h1>
        <p>
          <b>{engineLabel(results)}</b>: {printable(detail)}
        </p>
        {selection && (
          <p class="quiet">
            Narrowed to <code>{printable(selection)}</code>
          </p>
        )}
        {omissions(results).map((told) => (
          <p key={told} class="quiet">
            {printable(told)}
          </p>
        ))}
      </div>
      {exitCode !== 0 && (
        <a class="button live" href={linkTo({ show: showFor(results) })}>
          See why
        </a>
      )}
    </section>
  );
}

/** The first kind of case that can be to blame, and of which the run has any. */
function showFor(results: Results): string {
  if (results.baseline?.changes.length) return "changed";
  const standings = standingsOf(results);
  const hasAny = (show: string): boolean => results.cases.some((result) => standings.get(show)?.(result));
  return ["failing", "skipped"].find(hasAny) ?? "all";
}
