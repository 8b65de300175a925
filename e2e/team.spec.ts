import { expect, type Page, test } from "@playwright/test";
import { PLANTED, plantedFiles } from "@/lib/plan/redact/testing/planted.ts";
import { dashboardProcess, type ServerProcess } from "@/lib/server/testing/processes.ts";
import { DATABASES, Storages } from "@/lib/server/testing/storages.ts";
import {
  edit,
  entryText,
  formTeam,
  invite,
  SOUND_INVENTORY,
  sharePlan,
  type Team,
} from "@/lib/server/testing/team.ts";
import { expectAccessible } from "./support/axe.ts";
import { addHosts, area, card, settled } from "./support/board.ts";
import { clickLineEnd, exportPlan, sourceLine } from "./support/editor.ts";
import { downloadBy, openInventory } from "./support/plans.ts";
import {
  Browsers,
  button,
  choose,
  confirm,
  expectLive,
  openPlan,
  recordAnswers,
  signOut,
  storedText,
} from "./support/team.ts";

const SECRET = "zqxhunter2";
const INVENTORY = SOUND_INVENTORY.replace("=root\n", `=root\nansible_password=${SECRET}\n`);
const MARKUP = `<img src=x onerror="document.title='ran'"><b>bold</b>`;
const CHANGES = "**/api/plans/*/changes*";

async function nameRevision(page: Page, name: string, reviewer: string): Promise<void> {
  await button(page, "Team").click();
  await page.getByRole("menuitem", { name: "Name a revision…" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByText(reviewer, { exact: true }).click();
  await button(dialog, "Save and ask for review").click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
}

async function comment(page: Page, text: string): Promise<void> {
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: /^Comment on / }).fill(text);
  await button(dialog, "Comment").click();
  await expect(dialog.getByRole("article").last()).toContainText(text);
  await confirm(page, "Close");
}

async function typeAfter(page: Page, line: string, text: string): Promise<void> {
  await clickLineEnd(page, line);
  await page.keyboard.type(text);
}

for (const database of DATABASES) {
  test.describe(`on ${database}`, () => {
    const storages = new Storages();
    let server: ServerProcess;
    let team: Team;
    let browsers: Browsers;

    test.beforeAll(async () => {
      server = await dashboardProcess(await storages.create(database));
      team = await formTeam(server, await server.start());
    });
    test.afterAll(async () => {
      await server.stop("SIGKILL");
      await storages.remove();
    });
    test.beforeEach(({ browser }) => {
      browsers = new Browsers(browser, server);
    });
    test.afterEach(async () => {
      await browsers.close();
      expect(browsers.faults).toEqual([]);
    });

    test("two people share, edit at once, comment, request changes, approve and export", async () => {
      test.slow();
      const [owner, other] = [await browsers.open(team.owner), await browsers.open(team.editor)];
      await openInventory(owner, INVENTORY);
      await button(owner, "Share with team").click();
      await button(owner, "Move to the server").click();
      await choose(owner, /Add a person$/, "editor");
      await choose(owner, / As$/, "Editor");
      await button(owner, "Add member").click();
      await button(owner, /Role of editor$/).click();
      await expect(owner.getByRole("option", { selected: true })).toContainText("Editor");
      await expectAccessible(owner);
      await owner.keyboard.press("Escape");
      expect(await storedText(owner)).not.toContain(SECRET);
      const plan = /plans\/(\w+)/.exec(owner.url())?.[1] ?? "";

      await openPlan(owner, plan);
      await other.goto("/");
      await other.getByRole("link", { name: "Test plan" }).click();
      await expectLive(other);
      await expect(owner.getByRole("list", { name: "Also here" })).toHaveText("editor");
      await Promise.all([
        addHosts(owner, "mine.example.com"),
        addHosts(other, "theirs.example.com"),
      ]);
      await expect(card(owner, "theirs.example.com")).toBeVisible();
      await expect(card(other, "mine.example.com")).toBeVisible();
      await addHosts(owner, "undone.example.com");
      await addHosts(other, "later.example.com");
      await expect(card(owner, "later.example.com")).toBeVisible();
      await button(owner, "Undo").click();
      await expect(card(other, "undone.example.com")).toBeHidden();
      await settled(owner);
      expect(await entryText(team.owner, plan)).toMatch(/later\.example/);
      expect(await entryText(team.owner, plan)).not.toMatch(/undone\.example/);

      await team.owner.api("PUT /plans/:plan/members/:person", {
        plan,
        person: team.reviewer.id,
        role: "reviewer",
      });
      await other.close();
      await nameRevision(owner, "First layout", "reviewer");
      await expect(button(owner, "Approve")).toHaveAccessibleDescription(
        /someone else must approve/,
      );

      const reviewer = await browsers.open(team.reviewer);
      await reviewer.goto("/");
      await reviewer.getByRole("link", { name: "Review revision 1" }).click();
      await expect(card(reviewer, "mine.example.com")).toContainText("new");
      await expect(area(reviewer, "Changed secrets")).toContainText("ansible_password");
      await card(reviewer, "app1.example.com").hover();
      await button(reviewer, "Menu for app1.example.com").click();
      await reviewer.getByRole("menuitem", { name: "Comments…" }).click();
      await comment(reviewer, "Is this one big enough?");
      await button(reviewer, "Comments on hosts:12").click();
      await comment(reviewer, "One master is no cluster.");
      await button(reviewer, /^Comments on the finding/)
        .first()
        .click();
      await comment(reviewer, "We can live with this.");
      await button(reviewer, "Request changes").click();
      await reviewer.getByLabel("Note").fill("Add a spare.");
      await confirm(reviewer, "Request changes");
      await expect(area(owner, "Review")).toContainText("Add a spare.");

      await openPlan(owner, plan);
      await expect(
        button(owner.getByRole("list", { name: "Findings" }), "1 comment"),
      ).toBeVisible();
      await button(card(owner, "app1.example.com"), "1 comment").click();
      await button(owner, "Reply").click();
      await owner.getByLabel("Your reply").fill("It has 64 GB.");
      await owner.keyboard.press("Control+Enter");
      await expect(area(reviewer, "Comments")).toContainText("It has 64 GB.");
      await button(owner, "Resolve").click();
      await expect(button(reviewer, "Show 1 resolved thread")).toBeVisible();
      await confirm(owner, "Close");
      await typeAfter(owner, "ansible_user", "\nansible_become=false");
      await nameRevision(owner, "Second layout", "reviewer");

      await reviewer.getByRole("link", { name: "Go to revision 2" }).click();
      await expect(area(reviewer, "Comments")).toContainText("hosts:13[masters]");
      await expect(area(reviewer, "Runbook")).toContainText("deploy_cluster.yml");
      await button(reviewer, "Approve").click();
      await confirm(reviewer, "Approve");
      await button(owner, "Mark as deployed…").click();
      await confirm(owner, "Mark as deployed");
      await expect(area(reviewer, "Review")).toContainText("closed its review");

      const zip = await downloadBy(owner, () =>
        owner.getByRole("link", { name: "Download with inventories" }).click(),
      );
      expect(zip.text).toContain("step-");
      const exportBy = (page: Page) =>
        downloadBy(page, () => page.getByRole("link", { name: /^Export/ }).click());
      const { text } = await exportBy(owner);
      expect(text).toBe(await entryText(team.owner, plan, 2));
      expect(text).toContain(SECRET);
      expect((await exportBy(reviewer)).text).toMatch(/ansible_password=.?{{ hidden }}/);
      await reviewer.getByRole("link", { name: "Activity" }).click();
      await expect(reviewer.getByRole("main")).toContainText(
        /owner marked as deployed revision 2.*reviewer approved revision 2/,
      );
    });

    test("edits made offline survive a reload, and apply once although an answer was lost", async () => {
      const plan = await sharePlan(team, INVENTORY);
      const page = await browsers.open(team.editor);
      await openPlan(page, plan);
      await page.context().route(CHANGES, async (route) => {
        if (route.request().method() === "POST") await route.fetch();
        await route.abort();
      });
      await typeAfter(page, "[OSEv3:children]", " #");
      await expect(page.getByText("The server cannot be reached.")).toBeVisible();
      await page.keyboard.type(" written offline");
      await expect.poll(() => storedText(page)).toContain("written offline");
      await edit(team.owner, plan, (text) => `${text}# meanwhile\n`);

      page.on("dialog", (leaving) => void leaving.accept());
      await page.reload();
      await expect(sourceLine(page, "# written offline")).toBeVisible();
      await page.context().unrouteAll({ behavior: "ignoreErrors" });
      const expected = `${INVENTORY.replace("children]", "children] # written offline")}# meanwhile\n`;
      await expect.poll(() => entryText(team.owner, plan)).toBe(expected);
      expect((await exportPlan(page)).text).toBe(expected);
      expect(await storedText(page)).not.toContain(SECRET);
    });

    test("a collision after the server was down is shown, outlasts a reload, and drops neither side", async () => {
      const plan = await sharePlan(team, INVENTORY);
      const page = await browsers.open(team.editor);
      await openPlan(page, plan);
      await server.stop("SIGKILL");
      await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Offline");
      await clickLineEnd(page, "ansible_user");
      for (const _ of "root") await page.keyboard.press("Backspace");
      await page.keyboard.type("mine");
      await expect.poll(() => storedText(page)).toContain("mine");
      const again = await page.context().newPage();
      await page.close();
      await server.start();
      await edit(team.owner, plan, (text) => text.replace("=root", "=zzz"));

      again.on("dialog", (leaving) => void leaving.accept());
      await again.goto("/");
      await again.getByRole("link", { name: "Open the plan to send them" }).click();
      await expect(button(again, "Compare the lines")).toBeVisible();
      await again.reload();
      await button(again, "Compare the lines").click();
      await expect(again.getByRole("dialog")).toContainText(/ansible_user=zzz.*ansible_user=mine/s);
      expect(await entryText(team.owner, plan)).toContain("=zzz\n");
      await confirm(again, "Use mine");
      await expect
        .poll(() => entryText(team.owner, plan))
        .toBe(INVENTORY.replace("=root", "=mine"));
      await expect(button(again, "Compare the lines")).toBeHidden();
    });

    test("a collision masks its secrets until they are revealed", async () => {
      const plan = await sharePlan(team, INVENTORY);
      const page = await browsers.open(team.editor);
      await openPlan(page, plan);
      await page.context().route(CHANGES, (route) => route.abort());
      await button(page, "Reveal secrets").click();
      await typeAfter(page, SECRET, "mine");
      await button(page, "Reveal secrets").click();
      await edit(team.owner, plan, (text) => text.replace(SECRET, "zqxtheirs"));
      await page.context().unrouteAll({ behavior: "ignoreErrors" });
      await button(page, "Compare the lines").click();
      const dialog = page.getByRole("dialog");
      await expect(dialog).toContainText("ansible_password=********");
      await expect(dialog).not.toContainText("zqx");
      await button(dialog, "Reveal secrets").click();
      await expect(dialog).toContainText(/=zqxtheirs.*=zqxhunter2mine/s);
    });

    test("losing a role takes effect on the open page, and unsent edits can still be taken away", async () => {
      const plan = await sharePlan(team, INVENTORY);
      const leaver = await invite(team.owner, "leaver");
      const member = { plan, person: leaver.id };
      await team.owner.api("PUT /plans/:plan/members/:person", { ...member, role: "editor" });
      const page = await browsers.open(leaver);
      await openPlan(page, plan);
      await page.context().route(CHANGES, (route) => route.abort());
      await typeAfter(page, "[OSEv3:children]", " # never sent");
      await expect.poll(() => storedText(page)).toContain("never sent");

      await team.owner.api("PUT /plans/:plan/members/:person", { ...member, role: "viewer" });
      await expect(page.getByText("View only")).toBeVisible();
      await expect(sourceLine(page, "ansible_password")).not.toContainText(SECRET);
      await expect(button(page, "Unsent edits")).toBeVisible();
      await team.owner.api("DELETE /plans/:plan/members/:person", member);
      await expect(page.getByRole("heading", { name: "You have no access" })).toBeVisible();
      const { text } = await downloadBy(page, () => button(page, "Download my text").click());
      expect(text).toContain("# never sent");

      const home = await page.context().newPage();
      await home.goto("/");
      await signOut(home);
      await button(home, "Discard them and sign out").click();
      await expect(home.getByRole("link", { name: "Sign in" })).toBeVisible();
      await expect(page).toHaveURL(/sign-in/);
      expect(await storedText(home)).not.toMatch(/example\.com|Production/);
    });

    test("no planted secret reaches a viewer's or a guest's browser, and a revoked link stops", async () => {
      const plan = await sharePlan(team, plantedFiles());
      await team.owner.api("POST /plans/:plan/revisions", { plan, name: "Planted" });
      const owner = await browsers.open(team.owner);
      const toOwner = await recordAnswers(owner);
      await openPlan(owner, plan);
      expect(toOwner()).toContain(PLANTED);
      await owner.goto(`/plans/${plan}/settings`);
      await button(owner, "New link").click();
      await owner.getByLabel("Label").fill("Audit");
      await confirm(owner, "Create");
      const link = await owner.getByRole("textbox", { name: "New link" }).inputValue();

      const [viewer, guest] = [await browsers.open(team.viewer), await browsers.open()];
      const [toViewer, toGuest] = [await recordAnswers(viewer), await recordAnswers(guest)];
      await openPlan(viewer, plan);
      await guest.goto(link);
      await expectLive(guest);
      await edit(team.editor, plan, (text) =>
        text.replace("[etcd]", `live.example.com odd=${PLANTED}2\n[etcd]`),
      );
      for (const page of [viewer, guest]) {
        await expect(card(page, "live.example.com").first()).toBeVisible();
        await expect(page.getByText("View only")).toBeVisible();
        await expect(page.getByRole("list", { name: "Findings" })).toBeVisible();
      }
      await viewer.goto(`/plans/${plan}/revisions/1`);
      await expect(card(viewer, "app1.example.com")).toBeVisible();
      await viewer.getByRole("link", { name: "See the later edits" }).click();
      await expect(area(viewer, "Text")).toContainText("live.example.com");
      for (const received of [toViewer(), toGuest()]) {
        expect(received).toMatch(/data: {"type":"version"/);
        expect(received).toContain("{{ hidden }}");
        expect(received).not.toContain(PLANTED);
      }

      await button(owner, "Revoke Audit").click();
      await confirm(owner, "Revoke");
      await expect(guest.getByRole("heading", { name: "This link does not work" })).toBeVisible();
    });

    test("an error blocks approval, an old revision is restored, and so is a deleted plan", async () => {
      const plan = await sharePlan(team, INVENTORY);
      await team.owner.api("PATCH /plans/:plan", { plan, name: "Staging" });
      await team.owner.api("POST /plans/:plan/revisions", { plan, name: "Sound" });
      await edit(team.owner, plan, (text) => `${text}a "broken line\n`);
      await team.owner.api("POST /plans/:plan/revisions", { plan, name: "Broken" });
      const page = await browsers.open(team.editor);
      await page.goto(`/plans/${plan}/revisions/2`);
      await expect(button(page, "Approve")).toBeDisabled();
      await expect(area(page, "Review")).toContainText(/errors? to fix or waive first/);
      await expect(area(page, "Text")).toContainText("ansible_password");
      await expect(area(page, "Text")).not.toContainText(SECRET);
      await button(page, "Reveal secrets").click();
      await expect(area(page, "Text")).toContainText(SECRET);

      await page.goto(`/plans/${plan}/compare?from=0&to=1`);
      await choose(page, / From$/, "Revision 2");
      await expect(area(page, "Cleared findings")).toBeVisible();
      await page.goto(`/plans/${plan}/revisions/1`);
      await button(page, "Restore…").click();
      await button(page, "Restore").click();
      await expectLive(page);
      expect(await entryText(team.owner, plan)).toBe(INVENTORY);

      const owner = await browsers.open(team.owner);
      await owner.goto(`/plans/${plan}/settings`);
      await button(owner, "Delete plan…").click();
      await button(owner, "Delete").click();
      await expect(page.getByRole("heading", { name: "You have no access" })).toBeVisible();
      await owner.getByRole("tab", { name: "Deleted" }).click();
      await button(owner, "Restore Staging").click();
      await owner.getByRole("tab", { name: "All" }).click();
      await expect(owner.getByRole("link", { name: "Staging" })).toBeVisible();
    });

    test("a reviewer sees a new waiver, a hidden change and the steps from what is deployed", async () => {
      const plan = await sharePlan(team, INVENTORY);
      const first = { plan, revision: 1 };
      await team.owner.api("POST /plans/:plan/revisions", { plan, name: "Installed" });
      await team.reviewer.api("POST /plans/:plan/revisions/:revision/ruling", {
        ...first,
        ruling: "approved",
      });
      await team.owner.api("POST /plans/:plan/revisions/:revision/deployed", first);
      await edit(team.editor, plan, (text) =>
        text.replace(SECRET, "rotated").replace("app2", "app3"),
      );
      await edit(team.editor, plan, [
        { type: "waive", finding: "who-can-log-in:anybody", reason: "Only a lab." },
      ]);
      await team.editor.api("POST /plans/:plan/revisions", { plan, name: "Grown" });
      const page = await browsers.open(team.reviewer);
      await page.goto(`/plans/${plan}/revisions/2`);
      await expect(area(page, "New waivers")).toContainText("Only a lab.");
      await expect(area(page, "Changed secrets")).toContainText("ansible_password");
      await expect(area(page, "Runbook")).toContainText(/From revision 1.*scaleup\.yml/s);
      if (database === "sqlite") await expectAccessible(page);
    });

    test("markup stays text, and every page is accessible and fits a phone", async () => {
      test.slow();
      const plan = await sharePlan(team, INVENTORY);
      const { api, id } = await invite(team.owner, "marked");
      await api("PATCH /me", { name: MARKUP });
      await team.owner.api("PUT /plans/:plan/members/:person", {
        plan,
        person: id,
        role: "editor",
      });
      await api("PATCH /plans/:plan", { plan, name: MARKUP });
      await api("POST /plans/:plan/revisions", {
        plan,
        name: MARKUP,
        note: MARKUP,
        reviewers: [team.owner.id],
      });
      await api("POST /plans/:plan/threads", {
        plan,
        version: 0,
        anchor: { kind: "plan" },
        body: MARKUP,
      });
      await api("POST /plans/:plan/tokens", { plan, label: MARKUP, days: 1, access: "pull" });

      const page = await browsers.open(team.owner);
      await page.setViewportSize({ width: 390, height: 844 });
      const pages = ["/revisions", "/revisions/1", "/compare", "/activity", "/settings", ""];
      for (const path of [
        "/",
        "/account",
        "/admin",
        ...pages.map((one) => `/plans/${plan}${one}`),
      ]) {
        await page.goto(path);
        await expect(page.getByText(MARKUP).first(), path).toBeAttached();
        await expect(page.getByRole("status").filter({ hasText: /…$/ })).toHaveCount(0);
        await expect(page.locator("img, b"), path).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
        // The pages are the same on either database.
        if (database === "sqlite") await expectAccessible(page);
      }
    });
  });
}
