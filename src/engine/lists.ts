/** The item at an index that the caller knows to be in range. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}

/** The first of the items that cost least. There must be at least one. */
export function leastBy<T>(items: readonly T[], costOf: (item: T) => number): T {
  let [cheapest, least] = [itemAt(items, 0), Infinity];
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [cheapest, least] = [item, cost];
  }
  return cheapest;
}

/** Drops what is unset, which storage would otherwise keep as a key. */
export function compact<Shape extends object>(value: Shape): Shape {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each)) as Shape;
}
