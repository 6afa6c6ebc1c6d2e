/** How many items of a sorted list have a key of at most `limit`. */
export function countUpTo<T>(items: ArrayLike<T>, limit: number, key: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle]!) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of a list in step order that has happened by `step`. */
export function latest<T extends { step: number }>(items: readonly T[], step: number): T | undefined {
  return items[countUpTo(items, step, (item) => item.step) - 1];
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
