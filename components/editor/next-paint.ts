/** A hidden page draws no frames, and must not wait for one. */
const LONGEST_WAIT = 50;

let held: Promise<void> | undefined;

/**
 * Holds messages to and from the worker back until the next frame is drawn. Its answers would delay
 * that frame, and on a machine with few cores so would its work.
 */
export function paintFirst(): void {
  held ??= new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT);
  }).then(() => {
    held = undefined;
  });
}

/** Those who wait go on in the order in which they came. */
export function whenPainted(): Promise<void> | undefined {
  return held;
}
