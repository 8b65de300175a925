import type { Page } from "@playwright/test";
import { area, card, settled } from "@/e2e/support/board.ts";
import { storeDraft } from "@/e2e/support/plans.ts";
import { startApp } from "../app.ts";
import { hostName, makeInventory } from "../inventory.ts";
import type { Measurement } from "../measurement.ts";

const HOSTS = 20_000;
/** A page that is busy for longer than this no longer feels as if it answers at once. */
const LONGEST_PAUSE = 100;

/** The longest time between two frames while the work is done, in milliseconds. */
async function longestPause(page: Page, work: () => Promise<unknown>): Promise<number> {
  const frames = await page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0, watching: true };
    const tick = (): void => {
      const now = performance.now();
      seen.longest = Math.max(seen.longest, now - seen.last);
      seen.last = now;
      if (seen.watching) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return seen;
  });
  await work();
  await settled(page);
  return frames.evaluate(async (seen) => {
    await new Promise(requestAnimationFrame);
    seen.watching = false;
    return seen.longest;
  });
}

const WORK: Record<string, (page: Page) => Promise<unknown>> = {
  async Scrolling(page): Promise<void> {
    await card(page, hostName("app", 1)).hover();
    for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, 600);
  },
  // It leaves app19, app190 to app199 and so on: 1,105 hosts.
  Filtering: (page) => page.locator("#host-filter").pressSequentially("app19", { delay: 100 }),
  async "Moving 1,105 at once"(page): Promise<void> {
    await page.keyboard.press("Enter");
    await area(page, "compute pool").locator('[tabindex="0"]').press("s");
    // A search by role would itself keep the page busy.
    await card(page.locator('[aria-label="Spare hosts"]'), hostName("app", 19)).waitFor();
  },
};

export async function* measure(): AsyncIterable<Measurement> {
  const app = await startApp();
  try {
    const page = await app.newPage();
    const path = await storeDraft(page, { hosts: makeInventory(HOSTS, "ini") });
    const start = performance.now();
    await page.goto(path);
    await page.locator("[data-host]").first().waitFor();
    yield { work: `Opening ${HOSTS} hosts`, value: performance.now() - start, unit: "ms" };
    await page.locator(".cm-content").waitFor();
    await settled(page);
    for (const [name, work] of Object.entries(WORK)) {
      const value = await longestPause(page, () => work(page));
      yield { work: `${name}, longest pause`, value, unit: "ms", most: LONGEST_PAUSE };
    }
  } finally {
    await app.close();
  }
}
