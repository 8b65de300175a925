export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

interface Store<Key, T> {
  get(key: Key): T | undefined;
  set(key: Key, value: T): unknown;
}

/** The stored value, which is computed and stored first if there is none. */
export function remember<Key, T>(store: Store<Key, T>, key: Key, compute: (key: Key) => T): T {
  let value = store.get(key);
  if (value === undefined) {
    value = compute(key);
    store.set(key, value);
  }
  return value;
}

/** Those of `items` that `others` lacks. */
export function missingFrom(others: Iterable<string>, items: readonly string[]): string[] {
  const present = new Set(others);
  return items.filter((item) => !present.has(item));
}
