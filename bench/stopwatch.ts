import type { Page } from "@playwright/test";

export interface Lap {
  /** Milliseconds from the input event until a frame with its effect has been drawn. */
  readonly painted: number;
  /** The same, until the new text and its findings have been. */
  readonly checked: number;
}

export interface Trial {
  /** The input event that starts the clock. */
  readonly event: "drop" | "click" | "keydown";
  /** The effect is on screen once something matches this selector and holds `text`. */
  readonly shows: string;
  readonly text?: string;
}

/** Times a gesture inside the page, so that the driver's own delays do not count. */
export async function time(page: Page, trial: Trial, gesture: () => Promise<void>): Promise<Lap> {
  const watch = await page.evaluateHandle(startWatching, trial);
  await gesture();
  return watch.evaluate(({ lap }) => lap);
}

function startWatching({ event, shows, text = "" }: Trial): { lap: Promise<Lap> } {
  // The editor counts its reports, and the text pane those that it has followed.
  const revisions = (): (string | undefined)[] =>
    [...document.querySelectorAll<HTMLElement>("[data-revision]")].map(
      ({ dataset }) => dataset.revision,
    );
  const visible = (): boolean =>
    [...document.querySelectorAll(shows)].some((each) => each.textContent?.includes(text));
  if (visible()) throw new Error(`${shows} is there before the gesture.`);
  const before = revisions();

  // An urgent task that is posted from a frame's callback is the first to run after that frame.
  const drawn = (holds: () => boolean): Promise<number> =>
    new Promise((resolve, reject) => {
      const stop = (): unknown =>
        scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
      const look = (): unknown => (holds() ? stop() : requestAnimationFrame(look));
      requestAnimationFrame(look);
      setTimeout(() => reject(new Error(`The ${event} had no effect.`)), 60_000);
    });

  const lap = new Promise<Event>((resolve) =>
    addEventListener(event, resolve, { capture: true, once: true }),
  ).then(async ({ timeStamp }) => {
    const [painted, checked] = await Promise.all([
      drawn(visible),
      drawn(() => revisions().every((now, index) => now !== before[index])),
    ]);
    return { painted: painted - timeStamp, checked: checked - timeStamp };
  });
  return { lap };
}
