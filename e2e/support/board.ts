import { expect, type Locator, type Page } from "@playwright/test";

/** A lane ("masters lane"), a pool ("infra pool"), "Spare hosts", or a zone ("Zone east"). */
export function area(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function card(within: Locator | Page, host: string): Locator {
  return within.locator(`[data-host="${host}"]`);
}

/** Waits until the area shows just these hosts, in this order. */
export async function expectHosts(within: Locator, hosts: readonly string[]): Promise<void> {
  const shown = (): Promise<(string | null)[]> =>
    within
      .locator("[data-host]")
      .evaluateAll((cards) => cards.map((each) => each.getAttribute("data-host")));
  await expect.poll(shown).toEqual(hosts);
}

/** Waits until every edit is on the board, checked and saved. */
export async function settled(page: Page): Promise<void> {
  // `expect` would take a snapshot of the whole page at each try, which stalls the work awaited.
  await page.locator("[data-busy=false]").waitFor({ state: "attached" });
}

export async function addHosts(page: Page, names: string): Promise<void> {
  await page.getByRole("button", { name: "Add hosts" }).click();
  const dialog = page.getByRole("dialog", { name: "Add hosts" });
  await dialog.getByLabel("Host names").fill(names);
  await dialog.getByRole("button", { name: /^Add \d/ }).click();
  await expect(dialog).toBeHidden();
  await settled(page);
}
