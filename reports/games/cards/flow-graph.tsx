import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Fields } from "../../../model/fields.ts";
import { layOut, type PlacedNode } from "./flow-layout.ts";
import { flowsOf, graphOf } from "./flows.ts";

/** Past this, a layout takes seconds and nobody could read it. */
const MOST_NODES = 150;
/** A wider graph scrolls, as its text would be too small. */
const SMALLEST_SCALE = 0.72;

interface FlowGraphsProps {
  design: unknown;
  /** The node at which the game waits. */
  waiting?: { flow: string; node: string };
}

export function FlowGraphs({ design, waiting }: FlowGraphsProps): VNode {
  const flows = useMemo(() => flowsOf(design), [design]);
  const [name = "", choose] = useState([...flows.keys()][0]);
  const flow = flows.get(name);
  const size = Object.keys(flow ?? {}).length;
  return (
    <div class="stack">
      <label class="row flow-choice">
        <span class="eyebrow">The rule's flows</span>
        <select autocomplete="off" value={name} hidden={!flow} onChange={(event) => choose(event.currentTarget.value)}>
          {[...flows.keys()].map((option) => (
            <option key={option} value={option}>
              {option}
            </option>
          ))}
        </select>
      </label>
      {!flow && <p class="quiet">This rule has none.</p>}
      {size > MOST_NODES && <p class="quiet">This flow has {size} nodes, too many to draw.</p>}
      {flow && size <= MOST_NODES && (
        <Graph name={name} flow={flow} waitsAt={waiting?.flow === name ? waiting.node : undefined} />
      )}
      <RuleJson design={design} />
    </div>
  );
}

function Graph({ name, flow, waitsAt }: { name: string; flow: Fields; waitsAt: string | undefined }): VNode {
  const { x, y, width, height, nodes, edges } = useMemo(() => layOut(graphOf(flow)), [flow]);
  const arrow = useId();
  return (
    <div class="flow">
      <svg
        role="img"
        aria-label={`The ${name}`}
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{ maxWidth: `${width}px`, minWidth: `${width * SMALLEST_SCALE}px` }}
      >
        <marker
          id={arrow}
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0l8 4-8 4z" />
        </marker>
        {edges.map(({ kind, path, middle }, index) => (
          <g key={index} class={`edge ${kind}`}>
            <path d={path} marker-end={`url(#${arrow})`} />
            {(kind === "yes" || kind === "no") && (
              <text x={middle.x} y={middle.y}>
                {kind}
              </text>
            )}
          </g>
        ))}
        {nodes.map((node) => (
          <NodeBox key={node.id} node={node} current={node.id === waitsAt} />
        ))}
      </svg>
    </div>
  );
}

function NodeBox({ node, current }: { node: PlacedNode; current: boolean }): VNode {
  const { id, kind, detail, role, heading, caption, x, y, width, height } = node;
  return (
    <g class={`node ${role}${current ? " current" : ""}`} transform={`translate(${x} ${y})`}>
      <title>{`${id}: ${kind}\n${detail}`}</title>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={role === "value" ? 14 : 6} />
      <text y={caption ? -8 : 0}>{heading}</text>
      <text class="caption" y="9">
        {caption}
      </text>
    </g>
  );
}

function RuleJson({ design }: { design: unknown }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="rule-json" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="quiet">The rule as JSON</summary>
      {open && <pre>{JSON.stringify(design, null, 2)}</pre>}
    </details>
  );
}
