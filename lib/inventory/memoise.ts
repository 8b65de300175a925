import { remember } from "./collections.ts";

/** Computes once for each object, and forgets the answer along with it. */
export function memoise<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const answers = new WeakMap<Key, T>();
  return (key) => remember(answers, key, compute);
}

/** For attachments: the plan changes with each edit, and their texts hardly ever. */
export function untilTextsChange<T>(): (texts: readonly string[], compute: () => T) => T {
  let last: { readonly texts: readonly string[]; readonly answer: T } | undefined;
  return (texts, compute) => {
    if (last?.texts.length !== texts.length || last.texts.some((one, at) => one !== texts[at])) {
      last = { texts, answer: compute() };
    }
    return last.answer;
  };
}
