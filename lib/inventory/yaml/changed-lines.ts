/** The whole lines from `from` to `to` of `before` are all that differs in `after`. */
export interface Change {
  readonly before: string;
  readonly after: string;
  readonly from: number;
  readonly to: number;
  readonly growth: number;
}

export function changedLines(before: string, after: string): Change {
  const growth = after.length - before.length;
  const shortest = Math.min(before.length, after.length);
  let from = sharedLength(
    shortest,
    (near, far) => before.slice(near, far) === after.slice(near, far),
  );
  while (!startsLine(before, from)) from--;
  const tail = (text: string, near: number, far: number): string =>
    text.slice(text.length - far, text.length - near);
  let to = before.length;
  to -= sharedLength(
    shortest - from,
    (near, far) => tail(before, near, far) === tail(after, near, far),
  );
  while (to < before.length && !(startsLine(before, to) && startsLine(after, to + growth))) to++;
  return { before, after, from, to, growth };
}

export function startsLine(text: string, offset: number): boolean {
  return offset === 0 || text[offset - 1] === "\n";
}

/** In ever shorter strides: slices compare many times faster than their characters do. */
function sharedLength(most: number, same: (near: number, far: number) => boolean): number {
  let length = 0;
  for (const stride of [4096, 64, 1]) {
    while (length + stride <= most && same(length, length + stride)) length += stride;
  }
  return length;
}
