import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Fields } from "../../../model/fields.ts";
import { clip } from "../../../model/text.ts";
import { layOut, type PlacedNode } from "./flow-layout.ts";
import { type FlowEdge, graphOf } from "./flows.ts";

/** Past this, a layout takes seconds and nobody could read it. */
const MOST_NODES = 150;
/** A wider graph scrolls, as its text would be too small. */
const SMALLEST_SCALE = 0.72;

/** What to mark in a flow's graph. */
export interface FlowMarks {
  /** A class for each node that has one. */
  nodes: Map<string, string>;
  /** By `edgeKey`. */
  edges?: Set<string>;
  values?: Map<string, string>;
  /** The node to bring into view. */
  focus?: string;
}

export function edgeKey({ from, kind, to }: FlowEdge): string {
  return JSON.stringify([from, kind, to]);
}

interface FlowGraphProps {
  name: string;
  flow: Fields;
  marks?: FlowMarks;
}

export function FlowGraph(props: FlowGraphProps): VNode {
  const size = Object.keys(props.flow).length;
  return size > MOST_NODES ? <p class="quiet">This flow has {size} nodes, too many to draw.</p> : <Graph {...props} />;
}

function Graph({ name, flow, marks }: FlowGraphProps): VNode {
  const { x, y, width, height, nodes, edges } = useMemo(() => layOut(graphOf(flow)), [flow]);
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const focus = view.current?.querySelectorAll(".node")[nodes.findIndex(({ id }) => id === marks?.focus)];
    // `scrollIntoView` would move the page as well.
    const [outer, inner] = [view.current?.getBoundingClientRect(), focus?.getBoundingClientRect()];
    if (!outer || !inner) return;
    view.current?.scrollBy(
      inner.x - outer.x - (outer.width - inner.width) / 2,
      inner.y - outer.y - (outer.height - inner.height) / 2,
    );
  }, [nodes, marks]);
  const isTaken = (edge: FlowEdge): boolean =>
    edge.kind === "value"
      ? Boolean(marks?.values?.has(edge.from) && marks.nodes.has(edge.to))
      : Boolean(marks?.edges?.has(edgeKey(edge)));
  const arrow = useId();
  return (
    <div ref={view} class="flow">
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
        {edges.map(({ path, middle, ...edge }, index) => (
          <g key={index} class={`edge ${edge.kind}${isTaken(edge) ? " taken" : ""}`}>
            <path d={path} marker-end={`url(#${arrow})`} />
            {(edge.kind === "yes" || edge.kind === "no") && (
              <text x={middle.x} y={middle.y}>
                {edge.kind}
              </text>
            )}
          </g>
        ))}
        {nodes.map((node) => (
          <NodeBox key={node.id} node={node} mark={marks?.nodes.get(node.id)} value={marks?.values?.get(node.id)} />
        ))}
      </svg>
    </div>
  );
}

function NodeBox({ node, mark = "", value }: { node: PlacedNode; mark?: string; value?: string }): VNode {
  const { id, kind, detail, role, heading, caption, x, y, width, height } = node;
  return (
    <g class={`node ${role} ${mark}`} transform={`translate(${x} ${y})`}>
      <title>{`${id}: ${kind}\n${detail}`}</title>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={role === "value" ? 14 : 6} />
      <text y={caption ? -8 : 0}>{heading}</text>
      <text class="caption" y="9">
        {caption}
      </text>
      {value !== undefined && (
        <text class="outcome" y={height / 2 + 11}>
          = {clip(value, 18)}
        </text>
      )}
    </g>
  );
}
