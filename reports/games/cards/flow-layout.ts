import dagre from "@dagrejs/dagre";
import { clip } from "../../../model/text.ts";
import type { FlowEdge, FlowNode } from "./flows.ts";

interface Point {
  x: number;
  y: number;
}

export interface PlacedNode extends FlowNode, Point {
  heading: string;
  /** `detail`, cut to fit. */
  caption: string;
  width: number;
  height: number;
}

export interface PlacedEdge extends FlowEdge {
  /** An SVG path. */
  path: string;
  middle: Point;
}

export interface Layout extends Point {
  width: number;
  height: number;
  nodes: PlacedNode[];
  edges: PlacedEdge[];
}

const MARGIN = 10;
/** An edge meets a node head-on for this far, so that its arrowhead shows. */
const STUB = 16;

export function layOut({ nodes, edges }: { nodes: FlowNode[]; edges: FlowEdge[] }): Layout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 16, ranksep: 48, edgesep: 14 });
  // The library keeps nodes in plain objects, where an id such as `constructor` would go wrong.
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) as string;
  for (const node of nodes) graph.setNode(keyOf(node.id), sized(node));
  for (const [index, edge] of edges.entries()) {
    graph.setEdge(keyOf(edge.from), keyOf(edge.to), { weight: edge.kind === "value" ? 1 : 4 }, `e${index}`);
  }
  dagre.layout(graph);

  const routes = edges.map(({ from, to }, index): Point[] => {
    const points: Point[] = graph.edge(keyOf(from), keyOf(to), `e${index}`).points;
    return from === to ? points : rerouted(graph.node(keyOf(from)), points.slice(1, -1), graph.node(keyOf(to)));
  });
  const { width = 0, height = 0 } = graph.graph();
  // The library's size counts the nodes alone, and an edge may swing wide of them.
  const corners = [{ x: 0, y: 0 }, { x: width, y: height }, ...routes.flat()];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return {
    x,
    y,
    width: Math.max(...xs) + MARGIN - x,
    height: Math.max(...ys) + MARGIN - y,
    nodes: nodes.map(({ id }) => graph.node(keyOf(id))),
    edges: edges.map((edge, index) => routed(edge, routes[index] ?? [])),
  };
}

/** The library aims an edge at a node's centre, across its neighbours. These ends keep to the gaps between rows. */
function rerouted(from: PlacedNode, between: Point[], to: PlacedNode): Point[] {
  const stub = ({ x, y, width, height }: PlacedNode, toward: Point): Point[] =>
    [0, STUB].map((length) => ({
      x: x + Math.max(-width / 3, Math.min(width / 3, toward.x - x)),
      y: y + Math.sign(toward.y - y) * (height / 2 + length),
    }));
  return [...stub(from, between[0] ?? to), ...between, ...stub(to, between.at(-1) ?? from).reverse()];
}

function routed(edge: FlowEdge, points: Point[]): PlacedEdge {
  return { ...edge, path: curveThrough(points), middle: points[Math.floor(points.length / 2)] as Point };
}

function sized(node: FlowNode): Omit<PlacedNode, "x" | "y"> {
  const [heading, caption] = [`${clip(node.id, 16)}: ${clip(node.kind, 20)}`, clip(node.detail, 28)];
  const width = Math.max(textWidth(heading), textWidth(caption)) + 20;
  return { ...node, heading, caption, width, height: caption ? 42 : 28 };
}

/** In a fixed-width font of 12 pixels, where Chinese characters are wider. */
function textWidth(text: string): number {
  return [...text].reduce((width, character) => width + (character >= "\u2e80" ? 12 : 7.3), 0);
}

/** Rounds the corners between the points. */
function curveThrough(points: Point[]): string {
  const segments = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x} ${y}`;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return segments.join("");
}
