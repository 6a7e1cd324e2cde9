// Shrink passes delete chunks of items, of halving lengths. These functions choose the chunks.

/** Powers of two up to `count`, largest first. Trying each in turn finds a threshold exactly, as bisection would. */
export function halvings(count: number): number[] {
  const lengths = [];
  for (let length = 1; length <= count; length *= 2) lengths.unshift(length);
  return lengths;
}

/** Where a chunk may begin: at every multiple of its length if those are few, and otherwise at the two ends and beside each landmark. */
export function chunkStarts(count: number, length: number, most: number, landmarks: readonly number[] = []): number[] {
  const chunks = Math.ceil(count / length);
  const regular = chunks <= most ? Array.from({ length: chunks }, (_, chunk) => chunk * length) : [0];
  const starts = [count - length, ...regular, ...landmarks.flatMap((landmark) => [landmark + 1, landmark - length])];
  return [...new Set(starts)].filter((start) => start >= 0 && start + length <= count);
}
