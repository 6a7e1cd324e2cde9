/** After this many steps, the exact search gives way to a greedy one. */
const MOST_STEPS = 200_000;

function greedyCover<Option, Item>(wanted: readonly Item[], options: ReadonlyMap<Option, ReadonlySet<Item>>): Option[] {
  if (wanted.length === 0) return [];
  const gainOf = (items: ReadonlySet<Item>): number => wanted.filter((item) => items.has(item)).length;
  const [[best, held]] = [...options].sort(([, a], [, b]) => gainOf(b) - gainOf(a));
  return [
    best,
    ...greedyCover(
      wanted.filter((item) => !held.has(item)),
      options,
    ),
  ];
}

/** The fewest sets that together hold every wanted item. Of equally few, it prefers those that come first. */
export function smallestCover<Option, Item>(
  wanted: readonly Item[],
  options: ReadonlyMap<Option, ReadonlySet<Item>>,
): Option[] {
  const holders = (item: Item): Option[] =>
    [...options].filter(([, items]) => items.has(item)).map(([option]) => option);
  const choices = new Map(wanted.map((item) => [item, holders(item)]));
  let steps = 0;
  const within = (left: readonly Item[], room: number): Option[] | undefined => {
    if (left.length === 0) return [];
    if (room === 0 || ++steps > MOST_STEPS) return undefined;
    for (const option of choices.get(left[0]) ?? []) {
      const rest = within(
        left.filter((item) => !options.get(option)?.has(item)),
        room - 1,
      );
      if (rest) return [option, ...rest];
    }
    return undefined;
  };
  // Branching on the item with the fewest holders keeps the search small.
  const hardestFirst = [...choices]
    .filter(([, held]) => held.length > 0)
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([item]) => item);
  for (let room = 0; steps < MOST_STEPS; room++) {
    const cover = within(hardestFirst, room);
    if (cover) return cover;
  }
  return greedyCover(hardestFirst, options);
}
