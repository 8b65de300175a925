import { expect, type Locator, type Page, test } from "@playwright/test";
import { readWithAnsible } from "./support/ansible.ts";
import { expectAccessible } from "./support/axe.ts";
import { area, card, settled } from "./support/board.ts";
import { clickLineEnd, exportPlan, sourceLine } from "./support/editor.ts";
import { option } from "./support/option.ts";
import { openInventory } from "./support/plans.ts";
import { SMALL_CLUSTER } from "./support/small-cluster.ts";

const APP = "app1.example.com";
const INFRA = "infra1.example.com";

function panel(page: Page): Locator {
  return page.getByRole("complementary", { name: "Side panel" });
}

function row(page: Page, label: string): Locator {
  return panel(page).locator(`[data-field="${label}"]`);
}

function box(page: Page, label: string): Locator {
  return row(page, label).locator("input[aria-label], textarea");
}

async function enter(page: Page, label: string, text: string): Promise<void> {
  await box(page, label).fill(text);
  await box(page, label).press("Enter");
}

async function choose(page: Page, label: string, choice: string): Promise<void> {
  await row(page, label).locator("button[aria-haspopup]").click();
  await option(page, choice).click();
}

async function inspect(page: Page, first: string, ...more: string[]): Promise<void> {
  const click = (host: string, modifiers: "Control"[]) =>
    card(area(page, "nodes lane"), host).click({ modifiers, position: { x: 30, y: 10 } });
  // A click on the only selected card would deselect it, so another is clicked first.
  await click("master1.example.com", []);
  await click(first, []);
  for (const host of more) await click(host, ["Control"]);
  await page.getByRole("tab", { name: "Inspector" }).click();
  const title = more.length > 0 ? `${more.length + 1} hosts` : first;
  await expect(panel(page).getByRole("heading", { name: title })).toBeVisible();
}

async function findSetting(page: Page, words: string): Promise<void> {
  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByRole("searchbox", { name: "Find a setting" }).fill(words);
}

test("hosts are edited one by one and together", async ({ page }) => {
  await openInventory(page, SMALL_CLUSTER);
  await inspect(page, APP);
  await enter(page, "Address", "192.0.2.7");
  await row(page, "Containerized").getByRole("switch").click();

  await panel(page).getByRole("button", { name: "Inherited variables" }).click();
  await enter(page, "ansible_user", "deploy");
  const overridden = row(page, "ansible_user").getByRole("listitem");
  await expect(overridden).toContainText("root");
  await overridden.getByRole("button", { name: "hosts:16" }).click();
  await expect(sourceLine(page, "ansible_user=root")).toBeInViewport();

  await panel(page).getByRole("button", { name: "Add a variable" }).click();
  const form = page.getByRole("form", { name: "New variable" });
  await form.getByRole("combobox").pressSequentially("docker_options");
  await option(page, "openshift_docker_options").click();
  await form.getByLabel("Value").fill("--log-level warn # quiet");
  await form.getByRole("button", { name: "Add", exact: true }).click();
  await expect(box(page, "openshift_docker_options")).toHaveValue("--log-level warn # quiet");
  await expectAccessible(page);

  await inspect(page, APP, INFRA);
  await expect(box(page, "ansible_user")).toHaveAttribute("placeholder", "Mixed");
  await enter(page, "Zone", "east");
  await expect(box(page, "zone")).toHaveValue("east");

  await inspect(page, APP);
  await enter(page, "Name", "app9.example.com");
  await expect(panel(page).getByRole("heading", { name: "app9.example.com" })).toBeVisible();

  const ansible = readWithAnsible((await exportPlan(page)).path);
  expect(ansible.variables("app9.example.com")).toMatchObject({
    openshift_ip: "192.0.2.7",
    containerized: true,
    ansible_user: "deploy",
    openshift_docker_options: "--log-level warn # quiet",
    openshift_node_labels: { zone: "east" },
  });
  expect(ansible.variables(INFRA)).toMatchObject({
    ansible_user: "root",
    openshift_node_labels: { region: "infra", zone: "east" },
  });
});

test("the cluster's settings reach Ansible", async ({ page }) => {
  await openInventory(page, SMALL_CLUSTER);
  await findSetting(page, "router");
  await enter(page, "Router selector", "region");
  await expect(row(page, "Router selector").getByRole("alert")).toContainText("key=value");
  await enter(page, "Router selector", "region=edge");
  await expect(row(page, "Router selector")).toContainText("0 nodes match");
  await expect(row(page, "Router selector").getByRole("img", { name: "Error" })).toBeVisible();
  await row(page, "Router selector").getByRole("button", { name: "Reset" }).click();
  await expect(row(page, "Router selector")).toContainText("1 node matches");
  await box(page, "Router selector").focus();
  await expect(card(page, INFRA)).toHaveClass(/ring-2/);
  await enter(page, "Router replicas", "1");

  await findSetting(page, "registry password");
  await panel(page).getByRole("button", { name: "Keep it in a vault" }).click();
  await expect(panel(page)).toContainText("ansible-vault create group_vars/OSEv3/vault.yml");
  await expectAccessible(page);

  await findSetting(page, "");
  await choose(page, "API endpoint", "An outside balancer");
  await page.getByRole("dialog").getByLabel("Hostname", { exact: true }).fill("api.example.com");
  await page.keyboard.press("Enter");
  await expect(row(page, "API endpoint")).toContainText("api.example.com");

  await choose(page, "OpenShift 3 release", "3.11");
  await expect(area(page, "New findings")).toContainText("openshift_node_group_name");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel" }).click();
  await choose(page, "OpenShift 3 release", "3.9");
  await page.getByRole("button", { name: "Change to 3.9" }).click();

  const variables = readWithAnsible((await exportPlan(page)).path).variables(APP);
  expect(variables).toMatchObject({
    openshift_release: "v3.9",
    openshift_hosted_router_replicas: 1,
    oreg_auth_password: "{{ vault_oreg_auth_password }}",
    openshift_master_cluster_hostname: "api.example.com",
  });
  expect(variables).not.toHaveProperty("openshift_hosted_router_selector");
});

test("a masked structure keeps its secrets and references through an edit", async ({ page }) => {
  const provider = { name: "ldap", bindPassword: "hunter2", url: "ldap://{{ directory }}" };
  const line = `openshift_master_identity_providers=${JSON.stringify([provider])}`;
  await openInventory(page, `${SMALL_CLUSTER}directory=ldap.example.com\n${line}\n`);
  await findSetting(page, "identity");
  const yaml = box(page, "Identity providers");
  await expect(yaml).toHaveValue(/\*{8}/);
  expect(await panel(page).innerHTML()).not.toContain("hunter2");
  await yaml.fill((await yaml.inputValue()).replace("name: ldap", "name: staff"));

  await inspect(page, APP);
  await findSetting(page, "identity");
  await expect(yaml).toHaveValue(/name: staff/);
  await panel(page).getByRole("button", { name: "Apply" }).click();
  await panel(page).getByRole("button", { name: "Reveal Identity providers" }).click();
  await expect(yaml).toHaveValue(/hunter2/);

  const variables = readWithAnsible((await exportPlan(page)).path).variables(APP);
  expect(variables.openshift_master_identity_providers).toEqual([{ ...provider, name: "staff" }]);
});

test("typing survives a change of the same value in another tab", async ({ page, context }) => {
  await openInventory(page, SMALL_CLUSTER);
  await findSetting(page, "ssh user");
  await box(page, "SSH user").fill("mine");

  const other = await context.newPage();
  await other.goto(page.url());
  await clickLineEnd(other, "ansible_user=root");
  await other.keyboard.type("2");
  await settled(other);

  await expect(row(page, "SSH user")).toContainText("Changed to root2 while you typed");
  await expect(box(page, "SSH user")).toHaveValue("mine");
  await box(page, "SSH user").press("Enter");
  await expect(sourceLine(other, "ansible_user=mine")).toBeVisible();
});
