import type { Locator, Page } from "@playwright/test";

/** By its label alone: its name also holds its description. */
export function option(page: Page, label: string): Locator {
  return page.getByRole("option").filter({ has: page.getByText(label, { exact: true }) });
}
