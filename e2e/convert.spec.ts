import { expect, type Page, test } from "@playwright/test";
import { LEGACY_CLUSTER, SECRET } from "../lib/plan/convert/testing/sources.ts";
import { expectAccessible } from "./support/axe.ts";
import { area } from "./support/board.ts";
import { exportPlan, finding } from "./support/editor.ts";
import { option } from "./support/option.ts";
import { downloadBy, openInventory } from "./support/plans.ts";

function dialogOf(page: Page) {
  return page.getByRole("dialog", { name: "Convert to another installer" });
}

async function choose(page: Page, field: string, choice: string) {
  await dialogOf(page)
    .getByRole("button", { name: new RegExp(`${field}$`) })
    .click();
  await option(page, choice).click();
}

async function openDraft(page: Page) {
  const source = page.url();
  await dialogOf(page).getByRole("button", { name: "Open as a new draft" }).click();
  await page.waitForURL((url) => url.href !== source);
  await area(page, "Board").waitFor();
}

test("an OpenShift 3 plan becomes a new Kubespray draft, and stays as it was", async ({ page }) => {
  await openInventory(page, LEGACY_CLUSTER);
  const source = page.url();
  await page.getByRole("button", { name: "Convert to…" }).click();
  const dialog = dialogOf(page);
  await choose(page, "Installer", "Kubespray");
  await choose(page, "Release", "2.30");
  await expect(dialog.getByRole("tabpanel")).toContainText("Still 10.64.0.0/14");
  await dialog.getByRole("tab", { name: /^Changed/ }).click();
  await expect(dialog.getByRole("tabpanel")).toContainText("6443, where it was 8443");
  await dialog.getByRole("tab", { name: /^Lost/ }).click();
  await expect(dialog.getByRole("tabpanel")).toContainText("nfs.corp.test");
  await expectAccessible(page);

  const report = await downloadBy(page, () =>
    dialog.getByRole("button", { name: "Download the report" }).click(),
  );
  expect(report.text).toContain("openshift_master_identity_providers");
  expect(report.text).not.toContain(SECRET);

  await openDraft(page);
  await expect(page).toHaveTitle(/^Test plan on Kubespray/);
  const { text } = await exportPlan(page);
  expect(text).toMatch(/\[kube_control_plane\]\nm2\.corp\.test ip=10\.1\.0\.12\n/);
  expect(text).toContain("slipway_release=v2.30");

  await page.goto(source);
  await area(page, "Board").waitFor();
  expect((await exportPlan(page)).text).toBe(LEGACY_CLUSTER);
});

test("the palette converts to OpenShift 4, whose draft asks for the rest", async ({ page }) => {
  await openInventory(page, LEGACY_CLUSTER);
  await page.getByRole("button", { name: "Commands and shortcuts" }).click();
  await page.getByRole("dialog").getByText("Convert to another installer…").click();
  await choose(page, "Installer", "OpenShift 4");
  await dialogOf(page)
    .getByRole("tab", { name: /^Still to do/ })
    .click();
  await expect(dialogOf(page).getByRole("tabpanel")).toContainText("base domain");
  await openDraft(page);
  await expect(area(page, "Board")).toContainText("Every master runs one member");
  await expect(finding(page, /no MAC address/)).toBeVisible();
});
