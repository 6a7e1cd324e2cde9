// The edges of a tree or a graph, planned as a whole. Vertices count from 0.

import type { Edge } from "../../spec/graphs.ts";
import type { Graph } from "../../spec/spec.ts";
import type { Random } from "../random-source.ts";

/** For each shape of tree, the parent of vertex `at`, which is always an earlier vertex. */
export const PARENTS = {
  path: (at) => at - 1,
  "reversed path": (at) => at - 1,
  star: () => 0,
  caterpillar: (at, size, random) => (at <= size >> 1 ? at - 1 : random.below((size >> 1) + 1)),
  twigs: (at, size, random) => (at <= 0.9 * size ? at - 1 : random.below(at)),
  broom: (at, size) => Math.min(at - 1, size >> 1),
  binary: (at) => (at - 1) >> 1,
  spider: (at, size) => ((at - 1) % Math.ceil(Math.sqrt(size)) === 0 ? 0 : at - 1),
  deep: (at, _, random) => Math.max(0, at - 1 - random.below(3)),
  random: (at, _, random) => random.below(at),
} satisfies Record<string, (at: number, size: number, random: Random) => number>;

export type TreeShape = keyof typeof PARENTS | "funnel";

export function anyTree(random: Random): keyof typeof PARENTS {
  return random.pick([...(Object.keys(PARENTS) as (keyof typeof PARENTS)[]), "random", "random", "deep"]);
}

export interface GraphPlan {
  readonly graph: Graph;
  readonly vertices: number;
  readonly edges: number;
  /** With a shape, vertices and edges keep their order. Without one, all is random. */
  readonly shape?: TreeShape;
  /** Whether each edge must name its lesser end first, and whether the two must differ. */
  readonly isOrdered: boolean;
  readonly hasNoLoops: boolean;
}

function shuffle<Item>(random: Random, items: Item[]): Item[] {
  for (let at = items.length - 1; at > 0; at--) {
    const other = random.below(at + 1);
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items;
}

/**
 * Adds edges up to the planned count. Each goes from its lesser end, unless the graph is directed and may have cycles.
 */
function moreEdges(random: Random, { graph, edges: wanted, hasNoLoops }: GraphPlan, size: number, edges: Edge[]): void {
  const goesBothWays = graph.isDirected && !graph.isAcyclic;
  const seen = new Set(graph.isSimple ? edges.map(([from, to]) => from * size + to) : []);
  const offer = (a: number, b: number): void => {
    const [from, to] = goesBothWays || a < b ? [a, b] : [b, a];
    if ((from === to && hasNoLoops) || seen.has(from * size + to) || edges.length >= wanted) return;
    if (graph.isSimple) seen.add(from * size + to);
    edges.push([from, to]);
  };
  // Short edges keep a graph deep, and make many paths of equal length.
  const span = random.chance(0.4) ? random.between(2, 3) + Math.ceil(wanted / size) : size;
  for (let tries = 3 * wanted; tries > 0 && edges.length < wanted; tries--) {
    const from = random.below(size);
    offer(
      from,
      span >= size ? random.below(size) : Math.max(0, Math.min(size - 1, from + random.between(-span, span))),
    );
  }
  for (let step = 1; step < size && edges.length < wanted; step++)
    for (let from = 0; from < size; from++) offer(from, (from + step) % size);
}

/**
 * Many paths lead from the first vertex to one neck, and many edges leave the neck. This slows careless shortest-path
 * searches.
 */
function funnel({ graph, edges }: GraphPlan, size: number): Edge[] {
  const spare = graph.isConnected ? edges - size + 2 : edges;
  const neck = 1 + Math.max(1, Math.min(spare, Math.floor(edges / 3), (size - 2) >> 1));
  const ways = Array.from({ length: neck - 1 }, (_, at): Edge[] => [
    [0, at + 1],
    [at + 1, neck],
  ]).flat();
  const beyond = size - neck - 1;
  const leaving = Array.from(
    { length: graph.isSimple ? beyond : edges - ways.length },
    (_, at): Edge => [neck, neck + 1 + (at % beyond)],
  );
  return [...ways, ...leaving].slice(0, edges);
}

/** Returns fewer edges than planned if the graph has no room for them. */
export function planEdges(random: Random, plan: GraphPlan): Edge[] {
  const { graph, vertices, shape, isOrdered } = plan;
  const isForest = graph.isAcyclic && !graph.isDirected;
  // Some vertices are left without edges, so that the others are dense.
  const least = isForest || !graph.isSimple ? plan.edges + 1 : Math.ceil(Math.sqrt(2 * plan.edges)) + 1;
  const most = Math.min(vertices, 2 * plan.edges + 1);
  const size = graph.isConnected || shape || random.chance(0.7) ? most : Math.min(most, least);
  const parentOf = PARENTS[shape && shape !== "funnel" ? shape : anyTree(random)];
  const kept = graph.isConnected || isForest || shape ? 1 : random.pick([0, 0, 0.7, 1, 1]);
  const isFunnel = shape === "funnel" && !isForest && size > 3;
  const edges = isFunnel ? funnel(plan, size) : [];
  for (let at = 1; !isFunnel && at < size && edges.length < plan.edges; at++)
    if (random.chance(kept)) edges.push([parentOf(at, size, random), at]);
  if (!isForest) moreEdges(random, plan, size, edges);

  const isShuffled = !shape && !(isOrdered && graph.isAcyclic && graph.isDirected) && random.chance(0.6);
  // The last vertex has edges too, as it is often the goal.
  const labels = Array.from({ length: size }, (_, at) => (at === size - 1 ? vertices - 1 : at));
  if (isShuffled) shuffle(random, labels);
  else if (shape === "reversed path" && !isOrdered) labels.reverse();
  const flips =
    shape || (graph.isDirected && (graph.isAcyclic || graph.isSimple)) || !graph.from
      ? 0
      : random.pick([0, 0.5, 0.5, 1]);
  const named = edges.map(([from, to]): Edge => {
    const [a, b] = [labels[from], labels[to]];
    return (isOrdered ? a > b : random.chance(flips)) ? [b, a] : [a, b];
  });
  return shape === "reversed path" ? named.reverse() : !shape && random.chance(0.7) ? shuffle(random, named) : named;
}

/** The parent of each vertex, with -1 for the root. If `root` is not given, any vertex may be the root. */
export function planParents(random: Random, plan: GraphPlan, root?: number): number[] {
  const edges = planEdges(random, plan);
  const parents = new Array<number>(plan.vertices).fill(-1);
  for (const [from, to] of edges) parents[to] = from;
  const own = parents.indexOf(-1);
  if (root === undefined) return parents;
  const swapped = (vertex: number): number => (vertex === own ? root : vertex === root ? own : vertex);
  return parents.map((_, vertex) => swapped(parents[swapped(vertex)]));
}
