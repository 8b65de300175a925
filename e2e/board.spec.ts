import { expect, type Page, test } from "@playwright/test";
import { readWithAnsible } from "./support/ansible.ts";
import { expectAccessible } from "./support/axe.ts";
import { area, card, expectHosts, settled } from "./support/board.ts";
import { exportPlan } from "./support/editor.ts";
import { HA_CLUSTER } from "./support/ha-cluster.ts";
import { press } from "./support/keyboard.ts";
import { openInventory } from "./support/plans.ts";
import { drag, holdOver, IN_FRONT, pickUp, selectCards } from "./support/pointer.ts";

const exported = async (page: Page) => readWithAnsible((await exportPlan(page)).path);
const banner = (page: Page) => page.getByRole("status", { name: "Drop preview" });

test("a drag says whether it adds or moves, and Shift moves", async ({ page }) => {
  await openInventory(page, HA_CLUSTER);
  const [compute, etcd] = [area(page, "compute pool"), area(page, "etcd lane")];
  await pickUp(card(compute, "app3"));
  await holdOver(etcd);
  await expect(banner(page)).toContainText("Add app3 to etcd");
  await expect(banner(page)).toContainText("Stays in nodes");
  await expect(etcd.locator("header")).toContainText(/Add role.*risks \d/);

  await page.keyboard.down("Shift");
  await holdOver(etcd);
  await expect(banner(page)).toContainText("Move app3 from nodes to etcd");
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await expectHosts(etcd, ["master1", "master2", "master3", "app3"]);

  const inventory = await exported(page);
  expect(inventory.hosts("nodes")).not.toContain("app3");
  expect(inventory.variables("app3").openshift_ip).toBe("10.0.0.3");
});

test("a dragged card is shown where it would land, and leaves no trace if it does not", async ({
  page,
}) => {
  await openInventory(page, HA_CLUSTER);
  const [etcd, nfs] = [area(page, "etcd lane"), area(page, "nfs lane")];
  await pickUp(card(area(page, "compute pool"), "app3"));
  for (const lane of [nfs, etcd]) {
    await holdOver(lane);
    await expect(lane.getByTitle(/^app3/)).toBeInViewport({ ratio: 1 });
  }
  await expect(nfs).not.toContainText("app3");
  await expectHosts(etcd, ["master1", "master2", "master3"]);

  await holdOver(page.getByRole("banner"));
  await page.mouse.up();
  await expect(banner(page)).toBeHidden();
  await expect(etcd).not.toContainText("app3");
});

test("an empty lane keeps the element under the pointer, which Firefox needs for a drop", async ({
  page,
}) => {
  await openInventory(page, HA_CLUSTER);
  const nfs = area(page, "nfs lane");
  const hit = await nfs.evaluateHandle((lane) => {
    const { x, y, width, height } = lane.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2);
  });
  await pickUp(card(page, "spare1"));
  await holdOver(nfs, { x: 0.5, y: 0.5 });
  await expect(nfs).toContainText("spare1");
  expect(await hit.evaluate((element) => element?.isConnected)).toBe(true);
  await page.mouse.up();
  await expectHosts(nfs, ["spare1"]);
});

test("hosts are reordered, change pools, leave one role and go back to spare", async ({ page }) => {
  await openInventory(page, HA_CLUSTER);
  const [masters, spare] = [area(page, "masters lane"), area(page, "Spare hosts")];
  await drag(card(masters, "master3"), card(masters, "master1"), IN_FRONT);
  await expectHosts(masters, ["master3", "master1", "master2"]);
  await expect(card(masters, "master3")).toHaveAccessibleName(/First master/);

  await selectCards(area(page, "compute pool"), ["app1", "app3"]);
  await drag(card(page, "app1"), area(page, "infra pool"));
  await expectHosts(area(page, "infra pool"), ["infra1", "infra2", "app1", "app3"]);

  await drag(card(area(page, "etcd lane"), "master2"), page.getByText("Only leave etcd"));
  await expectHosts(area(page, "etcd lane"), ["master1", "master3"]);
  await drag(card(masters, "master1"), spare);
  await expect(card(page, "master1")).toHaveCount(1);
  await expect(card(spare, "master1")).toBeVisible();

  expect((await exported(page)).variables("app1").openshift_node_labels).toEqual({
    disk: "ssd",
    region: "infra",
  });
});

test("a child group takes drops, and leaving an inherited role asks how", async ({ page }) => {
  await openInventory(page, HA_CLUSTER.replace("[etcd]\nmaster[1:3]", "[etcd:children]\nmasters"));
  const etcd = area(page, "etcd lane");
  await drag(card(page, "spare1"), etcd.getByRole("button", { name: /^Group masters/ }));
  await expect(card(area(page, "masters lane"), "spare1")).toBeVisible();

  await card(etcd, "master2").press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await expectHosts(etcd, ["master1", "master2", "master3", "spare1"]);
});

test("containerized is inherited until a host sets its own, and says why it cannot be on", async ({
  page,
}) => {
  await openInventory(page, HA_CLUSTER);
  const own = page.getByRole("switch", { name: "Containerized: app1" });
  await page.getByRole("switch", { name: "Containerized: whole cluster" }).click();
  await expect(own).toHaveAttribute("title", /on, inherited from OSEv3/);
  await own.click();
  await expect(own).toHaveAttribute("title", /off, set for this host/);
  const inventory = await exported(page);
  expect(String(inventory.variables("app1").containerized)).toMatch(/^false$/i);
  expect(String(inventory.variables("app2").containerized)).toMatch(/^true$/i);

  await card(page, "app1").press("Shift+C");
  await expect(own).toBeChecked();

  await openInventory(page, HA_CLUSTER.replace("v3.9", "v3.11"));
  await card(page, "app1").press("c");
  await expect(page.getByRole("dialog")).toContainText("3.11 has no containerized install");
});

test("hosts are copied, renamed and removed", async ({ page }) => {
  await openInventory(page, HA_CLUSTER);
  await card(page, "app1").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Add more like this" }).click();
  await page.getByRole("textbox", { name: "How many" }).fill("2");
  await page.getByLabel("openshift_ip of host 2").fill("10.0.0.5");
  await page.getByRole("button", { name: "Add 2 hosts" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await card(page, "app2").press("F2");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("web2");
  await press(page, "Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(card(page, "web2")).toBeFocused();
  await card(page, "app3").press("Shift+Delete");
  await expectHosts(area(page, "compute pool"), ["app1", "app4", "app5", "web2"]);

  const inventory = await exported(page);
  expect(inventory.variables("app4")).not.toHaveProperty("openshift_ip");
  expect(inventory.variables("app5")).toMatchObject({
    openshift_ip: "10.0.0.5",
    openshift_node_labels: { disk: "ssd" },
  });
  expect(inventory.variables("web2").openshift_ip).toBe("10.0.0.2");
});

test("hosts are spread over zones, and dragged between them", async ({ page }) => {
  await openInventory(page, HA_CLUSTER);
  await page.getByRole("tab", { name: "Zones" }).click();
  await page.getByRole("button", { name: "Spread over zones" }).click();
  await page.getByRole("button", { name: "Spread", exact: true }).click();
  for (const zone of ["zone-a", "zone-b", "zone-c"]) {
    await expect(area(page, `Zone ${zone}`).locator("header")).toContainText("1 master, 1 etcd");
  }
  await drag(card(page, "master1"), area(page, "Zone zone-b"));
  await expect(area(page, "Zone zone-b").locator("header")).toContainText("2 masters");

  await drag(card(page, "master1"), area(page, "New zone"));
  await page.getByRole("combobox", { name: "Zone" }).fill("annex");
  await press(page, "Enter");
  await expectHosts(area(page, "Zone annex"), ["master1"]);

  await page.getByRole("button", { name: "Switch off zone annex" }).click();
  await expect(card(page, "master1")).toHaveAccessibleName(/switched off/);
  await expectAccessible(page);
});

test("thousands of hosts are reached by keyboard and by filter, and few are in the page", async ({
  page,
}) => {
  await openInventory(page, HA_CLUSTER.replace("app3 openshift_ip=10.0.0.3", "app[3:3000]"));
  await card(page, "app1").press("End");
  await expect(card(page, "app3000")).toBeFocused();
  await expect(card(page, "app3000")).toBeInViewport();
  expect(await page.locator("[data-host]").count()).toBeLessThan(100);

  await page.getByLabel("Filter hosts").fill("name:app299 role:node");
  await press(page, "Enter");
  await expect(area(page, "Board")).toContainText("11 selected");
  await card(page, "app299").press("s");
  await settled(page);
  expect((await exported(page)).hosts("slipway_spare")).toHaveLength(13);
});

test("on a large plan, a lane's preview stays while the pointer crosses its cards", async ({
  page,
}) => {
  await page.clock.install();
  await openInventory(page, HA_CLUSTER.replace("app3 openshift_ip=10.0.0.3", "app[3:600]"));
  const etcd = area(page, "etcd lane");
  await pickUp(card(page, "app1"));
  await holdOver(etcd);
  await expect(banner(page)).toContainText("Causes");

  await holdOver(card(etcd, "master2"), IN_FRONT);
  await page.clock.pauseAt(Date.now() + 60_000);
  await holdOver(card(etcd, "master1"), IN_FRONT);
  // One frame passes, which is too short a rest for a new check.
  await page.clock.runFor(20);
  await expect(banner(page)).toContainText(/app1 becomes .*first.*Causes/i);
});

test("the board, its menus and its dialogs pass axe", async ({ page }) => {
  await openInventory(page, "");
  await expectAccessible(page);
  await openInventory(page, HA_CLUSTER.replace("infra[1:2]", "#"));
  await card(area(page, "masters lane"), "master1").click();
  await expectAccessible(page);
  for (const key of ["Enter", "a", "d", "?"]) {
    await card(page, "app1").press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await press(page, "Escape");
    await expect(card(page, "app1")).toBeFocused();
  }
});
