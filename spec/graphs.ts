export type Edge = readonly [from: number, to: number];

/** A graph may have 10^9 vertices and few edges, so above this size a sparse object replaces the array. */
const MOST_IN_A_TABLE = 2 ** 21;

/** A union-find over the vertices from `first` to `last`. Any other vertex may be joined to, and stays a root. */
export class Components {
  joins = 0;
  /** Each vertex's parent minus the vertex, so that 0, or no entry, marks a root. */
  private readonly steps: Record<number, number>;

  constructor(
    private readonly first: number,
    last: number,
  ) {
    this.steps = last - first < MOST_IN_A_TABLE ? new Float64Array(Math.max(0, last - first + 1)) : {};
  }

  find(vertex: number): number {
    const { steps, first } = this;
    let at = vertex - first;
    while (steps[at]) {
      steps[at] += steps[at + steps[at]] ?? 0;
      at += steps[at];
    }
    return at + first;
  }

  /** The root of `to` becomes the root of both. Returns whether the two were apart. */
  join(from: number, to: number): boolean {
    const [a, b] = [this.find(from), this.find(to)];
    if (a === b) return false;
    this.steps[a - this.first] = b - a;
    this.joins++;
    return true;
  }
}

/** Whether directed edges have no cycle, by Kahn's algorithm. */
export function isAcyclic(edges: readonly Edge[]): boolean {
  const numbers = new Map<number, number>();
  const ends = new Int32Array(2 * edges.length);
  for (let at = 0; at < ends.length; at++) {
    const vertex = edges[at >> 1][at & 1];
    ends[at] = numbers.get(vertex) ?? numbers.set(vertex, numbers.size).size - 1;
  }
  // The edges that leave a vertex are a linked list, numbered from 1.
  const [waiting, first, next] = [numbers.size, numbers.size, edges.length + 1].map((size) => new Int32Array(size));
  for (let edge = 1; edge <= edges.length; edge++) {
    next[edge] = first[ends[2 * edge - 2]];
    first[ends[2 * edge - 2]] = edge;
    waiting[ends[2 * edge - 1]]++;
  }
  const ready = [...waiting.keys()].filter((vertex) => waiting[vertex] === 0);
  for (const vertex of ready)
    for (let edge = first[vertex]; edge > 0; edge = next[edge])
      if (--waiting[ends[2 * edge - 1]] === 0) ready.push(ends[2 * edge - 1]);
  return ready.length === numbers.size;
}
