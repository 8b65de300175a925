import { remember } from "./collections.ts";

/** The items that share a key, by that key. Only shared keys cost a list, and "" is no key. */
export function sharedKeys<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
): Map<string, [T, ...T[]]> {
  const firsts = new Map<string, T>();
  const shared = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const first = firsts.get(key);
    if (first !== undefined) remember(shared, key, () => [first] as [T]).push(item);
    else if (key !== "") firsts.set(key, item);
  }
  return shared;
}
