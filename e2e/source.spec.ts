import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./support/axe.ts";
import { area, card, settled } from "./support/board.ts";
import { clickLineEnd, exportPlan, sourceLine, sourceText } from "./support/editor.ts";
import { openInventory } from "./support/plans.ts";
import { drag } from "./support/pointer.ts";
import { SMALL_CLUSTER } from "./support/small-cluster.ts";

const CRLF = SMALL_CLUSTER.replaceAll("\n", "\r\n");

test("an untouched file exports byte for byte", async ({ page }) => {
  await openInventory(page, `# caf\udce9 \t\n${CRLF}\n\n# no last newline é`);
  const { path } = await exportPlan(page);
  const bytes = [
    Buffer.from("# café \t\n", "latin1"),
    Buffer.from(`${CRLF}\n\n# no last newline é`),
  ];
  expect(readFileSync(path)).toEqual(Buffer.concat(bytes));
});

test("text that is typed in the frame in which the pane closes is kept", async ({ page }) => {
  await openInventory(page, `${SMALL_CLUSTER}# last`);
  await sourceText(page).press("ControlOrMeta+End");
  await settled(page);
  await page.getByRole("region", { name: "Inventory text" }).evaluate(async (pane) => {
    document.execCommand("insertText", false, " word");
    // CodeMirror hears of it from a MutationObserver.
    await Promise.resolve();
    pane.querySelector<HTMLElement>("button[aria-expanded]")?.click();
  });
  await expect(sourceText(page)).toBeHidden();
  expect((await exportPlan(page)).text).toBe(`${SMALL_CLUSTER}# last word`);
});

test("typed and pasted lines take the file's endings", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openInventory(page, `# one line ends otherwise\n${CRLF}`);
  await clickLineEnd(page, "app1");
  await page.keyboard.type(" rack=1\napp2.example.com\n\n");
  await page.keyboard.press("Backspace");
  await page.evaluate(() =>
    navigator.clipboard.writeText("app3.example.com\r\napp4.example.com\napp5"),
  );
  await page.keyboard.press("ControlOrMeta+v");

  await expect(card(area(page, "nodes lane"), "app4.example.com")).toBeVisible();
  const added = "$& rack=1\r\napp2.example.com\r\napp3.example.com\r\napp4.example.com\r\napp5";
  expect((await exportPlan(page)).text).toBe(
    `# one line ends otherwise\n${CRLF.replace("app1.example.com", added)}`,
  );
});

test("one history covers the board and the text", async ({ page }) => {
  await openInventory(page, CRLF);
  const nodes = area(page, "nodes lane");
  await drag(card(area(page, "Spare hosts"), "spare1.example.com"), area(page, "compute pool"));
  await expect(page.locator(".cm-changedLine").filter({ hasText: "spare1" })).toBeInViewport();
  await clickLineEnd(page, "app1");
  await page.keyboard.insertText("0");
  await expect(card(nodes, "app1.example.com0")).toBeVisible();
  const edited = (await exportPlan(page)).text;

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(card(nodes, "app1.example.com")).toBeVisible();
  await sourceText(page).press("ControlOrMeta+z");
  await expect(card(nodes, "spare1.example.com")).toBeHidden();
  expect((await exportPlan(page)).text).toBe(CRLF);

  await page.keyboard.press("ControlOrMeta+Shift+KeyZ");
  await sourceText(page).press("ControlOrMeta+Shift+KeyZ");
  expect((await exportPlan(page)).text).toBe(edited);
});

test("secrets are masked until revealed, and exported as they are", async ({ page }) => {
  const vars = "oreg_auth_user: deploy\noreg_auth_password: hunter2\n";
  await openInventory(page, { hosts: SMALL_CLUSTER, "group_vars/OSEv3.yml": vars });
  await page.getByRole("tab", { name: "group_vars/OSEv3.yml" }).click();
  await expect(sourceLine(page, "oreg_auth_password")).toHaveText("oreg_auth_password: ••••••••");
  await expectAccessible(page);

  await page.locator(".cm-secret").click();
  await expect(sourceText(page)).toContainText("hunter2");
  await page.keyboard.press("ArrowUp");
  await expect(sourceText(page)).not.toContainText("hunter2");
  await page.getByRole("button", { name: "Reveal secrets" }).click();
  await expect(sourceText(page)).toContainText("hunter2");

  const zip = Object.entries(unzipSync(readFileSync((await exportPlan(page)).path)));
  expect(Object.fromEntries(zip.map(([file, bytes]) => [file, strFromU8(bytes)]))).toEqual({
    hosts: SMALL_CLUSTER,
    "group_vars/OSEv3.yml": vars,
  });
});

test("while YAML is broken, its error shows over the last good board", async ({ page }) => {
  await openInventory(page, { "hosts.yml": "masters:\n  hosts:\n    master1.example.com:\n" });
  await clickLineEnd(page, "hosts:");
  await page.keyboard.insertText(" [");
  const error = page.getByRole("alert").filter({ hasText: "cannot be read" });
  await expect(error).toBeVisible();
  await expect(card(page, "master1.example.com").first()).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(error).toBeHidden();
});

test("text past a limit is refused by name, and can be mended after a reload", async ({ page }) => {
  await openInventory(page, SMALL_CLUSTER);
  await clickLineEnd(page, "app1");
  await page.keyboard.insertText("\nh[0:999999999]");
  await settled(page);
  await page.reload();
  await expect(page.getByRole("alert").filter({ hasText: "cannot be read" })).toContainText(
    "hosts",
  );
  await clickLineEnd(page, "999999999");
  await page.keyboard.press("ControlOrMeta+Shift+k");
  expect((await exportPlan(page)).text).toBe(SMALL_CLUSTER);
  await expect(card(area(page, "nodes lane"), "app1.example.com")).toBeVisible();
});
