/** The fewest sets that together hold every wanted item. Of equally few, it prefers those that come first. */
export function smallestCover<Option, Item>(
  wanted: readonly Item[],
  options: ReadonlyMap<Option, ReadonlySet<Item>>,
): Option[] {
  const holders = (item: Item): Option[] =>
    [...options].filter(([, items]) => items.has(item)).map(([option]) => option);
  const choices = new Map(wanted.map((item) => [item, holders(item)]));
  const within = (left: readonly Item[], room: number): Option[] | undefined => {
    if (left.length === 0) return [];
    if (room === 0) return undefined;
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
  for (let room = 0; ; room++) {
    const cover = within(hardestFirst, room);
    if (cover) return cover;
  }
}
