import type { Page } from "@playwright/test";
import { area, card, settled } from "@/e2e/support/board.ts";
import { openInventory } from "@/e2e/support/plans.ts";
import { holdOver, pickUp } from "@/e2e/support/pointer.ts";
import { timeAnsible } from "../ansible.ts";
import { startApp } from "../app.ts";
import { FILE_NAMES, type Format, hostName, makeInventory } from "../inventory.ts";
import { type Measurement, percentile } from "../measurement.ts";
import { type Lap, time } from "../stopwatch.ts";

const WARM_UP = 2;
const ROUNDS = 20;
const TWO_FRAMES = 2000 / 60;
/** Taken in turn, so that no edit gives a text whose YAML tree is still remembered. */
const HOSTS = ["infra", "app"].flatMap((tier) => [1, 2, 3].map((number) => hostName(tier, number)));

function hostFor(round: number): string {
  return HOSTS[round % HOSTS.length] ?? "";
}

type Gesture = (page: Page, round: number) => Promise<Lap>;

/** Gives a node the etcd role after a rest on that lane, and takes it away again. */
async function drop(page: Page, round: number, rest: number): Promise<Lap> {
  const host = hostFor(round);
  await pickUp(card(area(page, "nodes lane"), host));
  await holdOver(area(page, "etcd lane"));
  if (rest > 0) await page.waitForTimeout(rest);
  const shows = `[aria-label="etcd lane"] [data-host="${host}"]`;
  const lap = await time(page, { event: "drop", shows }, () => page.mouse.up());
  await page.getByRole("button", { name: /^Undo/ }).click();
  await page.locator(shows).waitFor({ state: "detached" });
  return lap;
}

/** A bare `click` would arrive, press and release in one instant, and so time all three. */
const toggle: Gesture = async (page, round) => {
  const control = `[data-host="${hostFor(round)}"] [role=switch]`;
  const shows = `${control}[aria-checked=${Math.floor(round / HOSTS.length) % 2 === 0}]`;
  await page.locator(control).hover();
  await page.mouse.down();
  return time(page, { event: "click", shows }, () => page.mouse.up());
};

/** Lengthens a value that every host inherits, near the top, so that all below it moves. */
const keystroke: Gesture = async (page, round) => {
  if (round === 0) {
    await page.locator(".cm-content").click();
    await page.keyboard.press("ControlOrMeta+Home");
    await page.locator(".cm-line", { hasText: "ansible_user" }).click();
    await page.keyboard.press("End");
  }
  const text = `root${"x".repeat(round + 1)}`;
  return time(page, { event: "keydown", shows: ".cm-line", text }, () => page.keyboard.press("x"));
};

const GESTURES: Record<string, Gesture> = {
  Drop: (page, round) => drop(page, round, 0),
  Toggle: toggle,
  Keystroke: keystroke,
  "Drop after 300 ms on the lane": (page, round) => drop(page, round, 300),
};

async function* measureOn(page: Page, size: number, format: Format): AsyncIterable<Measurement> {
  const text = makeInventory(size, format);
  let ansibleBefore = timeAnsible(FILE_NAMES[format], text);
  await openInventory(page, { [FILE_NAMES[format]]: text });
  for (const [name, gesture] of Object.entries(GESTURES)) {
    const laps: Lap[] = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      laps.push(await gesture(page, round));
      await settled(page);
    }
    // On both sides of the gestures, since a machine's speed can drift within a minute.
    const ansibleAfter = timeAnsible(FILE_NAMES[format], text);
    const ansible = (ansibleBefore + ansibleAfter) / 2;
    ansibleBefore = ansibleAfter;
    const p95 = (stage: keyof Lap): number =>
      percentile(
        laps.slice(WARM_UP).map((lap) => lap[stage]),
        95,
      );
    const where = `p95, ${size} hosts, ${format.toUpperCase()}`;
    yield {
      work: `${name} to paint, ${where}`,
      value: p95("painted"),
      unit: "ms",
      most: TWO_FRAMES,
    };
    yield {
      work: `${name} to findings, ${where}`,
      value: p95("checked"),
      unit: "ms",
      most: size === 2000 ? ansible / 10 : undefined,
      baseline: `Ansible reads it in ${ansible.toFixed(0)} ms`,
    };
  }
}

export async function* measure(): AsyncIterable<Measurement> {
  const app = await startApp();
  try {
    for (const size of [10, 2000]) {
      for (const format of ["ini", "yaml"] as const) {
        const page = await app.newPage();
        yield* measureOn(page, size, format);
        await page.close();
      }
    }
  } finally {
    await app.close();
  }
}
