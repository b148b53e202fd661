import type { VNode } from "preact";
import type { FlowCoverage, Outcomes, RulePlaytest } from "../../../model/cards/playtest.ts";
import type { Fields } from "../../../model/fields.ts";
import { printable } from "../../../model/text.ts";
import { flowsIn } from "../../../reference/cards/index.ts";
import { playtestPage } from "../../playtest/page.tsx";
import { edgeKey, FlowGraph, type FlowMarks } from "./flow-graph.tsx";
import { EDGE_KINDS, graphOf } from "./flows.ts";
import { outcomesHeading, percentage, sharesOf } from "./outcomes.ts";

/** Laying out a graph is slow, so a page draws only so much. */
const MOST_NODES_DRAWN = 1_500;

export function rulePage(playtest: RulePlaytest, design: unknown): string {
  const { outcomes, flows, findings } = playtest;
  const nodesOf = new Map(flowsIn(design).map(({ id, nodes }) => [id, nodes]));
  const faulty = new Set(
    findings.flatMap(({ severity, flow, node }) => (severity === "defect" ? `${flow}\n${node}` : [])),
  );
  let drawn = 0;
  return playtestPage(
    playtest,
    <>
      {outcomes.length > 0 && (
        <section class="stack">
          <h2>Outcomes</h2>
          <p class="quiet">The players choose at random, and pass only when they must.</p>
          <div class="charts">
            {outcomes.map((each, index) => (
              <Chart key={index} {...each} />
            ))}
          </div>
        </section>
      )}
      <section class="stack coverage">
        <h2>Flows</h2>
        <p class="row">
          <span class="tag exit-0">ran</span> <span class="tag">never ran</span>{" "}
          <span class="tag exit-1">has a defect</span>
          <label class="zoom">
            <input type="checkbox" /> Zoom in on wide flows
          </label>
        </p>
        {flows.map((coverage) => {
          const nodes = nodesOf.get(coverage.flow) ?? {};
          const size = coverage.ran.length + coverage.neverRan.length;
          drawn += size;
          return (
            <div key={coverage.flow} class="panel stack">
              <h3>
                {printable(coverage.title)} <span class="quiet">{`${coverage.ran.length} of ${size} nodes ran`}</span>
              </h3>
              {drawn > MOST_NODES_DRAWN ? (
                <p class="quiet">The rule has too many nodes to draw them all.</p>
              ) : (
                <FlowGraph name={coverage.title} flow={nodes} marks={marksOf(coverage, nodes, faulty)} />
              )}
            </div>
          );
        })}
      </section>
    </>,
  );
}

function Chart(outcomes: Outcomes): VNode {
  return (
    <div class="panel stack">
      <h3>{printable(outcomesHeading(outcomes))}</h3>
      <table class="chart">
        {sharesOf(outcomes).map(({ label, count, kind }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span
                class={typeof kind === "number" ? "win" : kind}
                style={{ width: `${(100 * count) / outcomes.games}%` }}
              />
            </td>
            <td>{percentage(count, outcomes.games)}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

function marksOf({ flow, ran, neverRan }: FlowCoverage, nodes: Fields, faulty: ReadonlySet<string>): FlowMarks {
  const classes = new Map([
    ...ran.map(({ node }) => [node, "ran"] as const),
    ...neverRan.map((node) => [node, "idle"] as const),
  ]);
  const kindsTaken = new Map<string, string[]>(
    ran.map(({ node, exits }) => [node, exits.map((exit) => EDGE_KINDS[exit])]),
  );
  const taken = graphOf(nodes).edges.filter(({ from, kind }) => kindsTaken.get(from)?.includes(kind));
  return {
    nodes: new Map([...classes].map(([node, mark]) => [node, faulty.has(`${flow}\n${node}`) ? "failed" : mark])),
    edges: new Set(taken.map(edgeKey)),
  };
}
