import { statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { decodeFile } from "../../inventory/bytes.ts";
import { singleFile } from "../../plan/plan.ts";
import { NO_DELTA } from "../../plan/sync/delta.ts";
import { packFiles } from "../../plan/team/files.ts";
import { PLAN_SIZE_MAX } from "../../plan/team/limits.ts";
import { query } from "../testing/postgres.ts";
import { type LocalSite, testSites } from "../testing/sites.ts";
import { DATABASES, storedBytes } from "../testing/storages.ts";
import {
  edit,
  entryText,
  prepare,
  SOUND_INVENTORY,
  sharePlan,
  type Team,
  typist,
} from "../testing/team.ts";
import { watch } from "../testing/watcher.ts";
import { newId } from "../tokens.ts";

const sites = testSites();

describe.each(DATABASES)("on %s", (kind) => {
  let site: LocalSite;
  let second: LocalSite;
  let team: Team;
  beforeAll(async () => {
    ({ site, team } = await sites.withTeam(kind));
    second = await sites.open(site.environment);
  });

  describe("a plan", () => {
    it("keeps NUL, bytes that are not UTF-8 and CRLF, through edits and export", async () => {
      const odd = `# \0 \udce9 🙂\r\n`;
      const plan = await sharePlan(team, odd);
      await edit(team.editor, plan, (text) => text + odd);
      const download = await team.owner.at(second).api("GET /plans/:plan/export", { plan });
      expect(decodeFile(new Uint8Array(await download.arrayBuffer()))).toBe(odd + odd);
    });

    it("may hold 20 MB, and is refused past the limit", async () => {
      const text = SOUND_INVENTORY + `# ${"x".repeat(997)}\n`.repeat(21_000);
      const plan = await sharePlan(team, text);
      expect((await entryText(team.editor.at(second), plan)) === text).toBe(true);
      const files = packFiles(singleFile("#".repeat(PLAN_SIZE_MAX)));
      await expect(team.owner.api("POST /plans", { name: "Huge", files })).rejects.toMatchObject({
        status: 413,
      });
    });

    it("shows its new verdict in the list, and comes back from deletion", async () => {
      const plan = await sharePlan(team);
      const listed = async (show: "live" | "deleted") =>
        (await team.owner.api("GET /plans", { show })).find(({ id }) => id === plan);
      expect((await listed("live"))?.verdict).toMatchObject({ hosts: 4, errors: 0 });
      await edit(team.editor, plan, (text) => `${text}broken "line\n`);
      await team.owner.api("DELETE /plans/:plan", { plan });
      await expect(entryText(team.editor, plan)).rejects.toMatchObject({ status: 404 });
      expect([await listed("live"), await listed("deleted")]).toMatchObject([
        undefined,
        { id: plan },
      ]);
      await team.owner.api("POST /plans/:plan/undelete", { plan });
      expect((await listed("live"))?.verdict.errors).toBeGreaterThan(0);
    });

    it("is erased with all its history, only once deleted, and takes no other plan along", async () => {
      const { api } = team.owner;
      const [plan, other] = [await sharePlan(team), await sharePlan(team)];
      await edit(team.editor, plan, (text) => `${text}# more\n`);
      await api("POST /plans/:plan/revisions", {
        plan,
        name: "One",
        reviewers: [team.reviewer.id],
      });
      await api("POST /plans/:plan/threads", {
        plan,
        version: 0,
        anchor: { kind: "plan" },
        body: "Hm",
      });
      await api("POST /plans/:plan/links", { plan, label: "Link", days: 1 });
      await expect(api("POST /plans/:plan/erase", { plan })).rejects.toMatchObject({ status: 409 });
      await api("DELETE /plans/:plan", { plan });
      // Any row that was left would break a foreign key.
      await api("POST /plans/:plan/erase", { plan });
      await expect(api("POST /plans/:plan/undelete", { plan })).rejects.toMatchObject({
        status: 404,
      });
      expect(await entryText(team.editor, other)).toBe(SOUND_INVENTORY);
    });

    it("takes room for its edits, not for its size at each edit", async () => {
      const text = Array.from({ length: 10_000 }, () => `# ${newId()}\n`).join("");
      const plan = await sharePlan(team, text);
      const type = await typist(team.editor, plan);
      const before = await storedBytes(site.environment);
      for (let count = 0; count < 450; count++) await type("# one more\n");
      expect((await storedBytes(site.environment)) - before).toBeLessThan(3 * text.length);
      expect(await entryText(team.owner.at(second), plan)).toBe(text + "# one more\n".repeat(450));
    });
  });

  describe("a Change", () => {
    it("is applied once, however often and wherever it is sent", async () => {
      const plan = await sharePlan(team);
      const submit = await prepare(team.editor, plan, (text) => `${text}# once\n`);
      const [first, ...repeats] = await Promise.all([submit(), submit(), submit()]);
      expect(repeats).toEqual([first, first]);
      if (first?.kind !== "accepted") throw new Error("It was not accepted.");
      const { epoch } = await team.editor.api("GET /plans/:plan/text", { plan });
      const change = { id: first.commit.id, base: 1, delta: first.commit.delta };
      expect(
        await team.editor.at(second).api("POST /plans/:plan/changes", { plan, epoch, change }),
      ).toEqual(first);
      expect(await entryText(team.owner, plan)).toBe(`${SOUND_INVENTORY}# once\n`);
    });

    it("cannot write outside the plan by a Command that is run again", async () => {
      const plan = await sharePlan(team);
      await edit(team.owner, plan, (text) => `${text}# first\n`);
      const { epoch } = await team.editor.api("GET /plans/:plan/text", { plan });
      const commands = [{ type: "write-file", file: "../outside", text: "text" }] as const;
      const change = { id: newId(), base: 0, delta: NO_DELTA, commands };
      const outcome = await team.editor.api("POST /plans/:plan/changes", { plan, epoch, change });
      expect(outcome.kind).toBe("conflict");
    });

    it("is refused or stored whole, whatever its delta", async () => {
      const plan = await sharePlan(team, "a\nb\n");
      const length = fc.nat(5);
      const part = fc.record({
        file: fc.constantFrom("hosts", "other", "__proto__"),
        changes: fc.array(
          fc.oneof(length, fc.tuple(length), fc.tuple(length, fc.constantFrom("", "x", "\r"))),
          { maxLength: 3 },
        ),
        created: fc.boolean(),
        deleted: fc.boolean(),
      });
      const { epoch } = await team.editor.api("GET /plans/:plan/text", { plan });
      for (const [base, file] of await fc.sample(fc.tuple(fc.nat(3), part), {
        seed: 6,
        numRuns: 150,
      })) {
        const change = { id: newId(), base, delta: { files: [file] } };
        await team.editor.api("POST /plans/:plan/changes", { plan, epoch, change });
      }
      const [kept, replayed] = [team.owner, team.owner.at(second)].map(({ api }) =>
        api("GET /plans/:plan/text", { plan }),
      );
      expect((await kept)?.version).toBeGreaterThan(0);
      expect(await replayed).toEqual(await kept);
    });

    it("lands beside another, unless they overlap", async () => {
      const plan = await sharePlan(team);
      const stale = [
        await prepare(team.editor, plan, (text) => `# top\n${text}`),
        await prepare(team.editor, plan, [{ type: "remove", hosts: ["app2.example.com"] }]),
        await prepare(team.editor, plan, (text) => text.replace("=root", "=mine")),
      ];
      await edit(team.owner, plan, (text) => text.replace("=root", "=theirs"));
      const outcomes = [];
      for (const submit of stale) outcomes.push((await submit()).kind);
      expect(outcomes).toEqual(["accepted", "accepted", "conflict"]);
      expect(await entryText(team.owner, plan)).toBe(
        `# top\n${SOUND_INVENTORY.replace("=root", "=theirs").replace(/app2.*\n/, "")}`,
      );
    });
  });

  describe("an event stream", () => {
    it("catches up, then carries another server's edits, and only their version to a viewer", async () => {
      const plan = await sharePlan(team);
      const type = await typist(team.owner, plan);
      await type("# missed\n");
      const editor = await watch(team.editor.at(second), plan, 0);
      const viewer = await watch(team.viewer.at(second), plan);
      await type("# live\n");
      await editor.next("commit");
      expect(
        editor.events.flatMap((event) => (event.type === "commit" ? event.commit.version : [])),
      ).toEqual([1, 2]);
      expect(await viewer.next("version")).toMatchObject({ version: 2 });
      await type("# soon after\n");
      expect(await viewer.next("version")).toMatchObject({ version: 3 });
      for (const stream of [editor, viewer]) stream.stop();
    });

    it("tells who is there and what they have selected, until they sign out", async () => {
      const plan = await sharePlan(team);
      const reviewer = team.reviewer.at(second);
      const [mine, theirs] = [await watch(team.owner, plan), await watch(reviewer, plan)];
      const [stream = ""] = theirs.events.flatMap((event) =>
        event.type === "hello" ? event.stream : [],
      );
      await reviewer.api("PUT /plans/:plan/presence/:stream", { plan, stream, hosts: ["app1"] });
      await mine.next("presence", ({ people }) =>
        people.some((one) => one.person.name === "reviewer" && one.hosts[0] === "app1"),
      );
      await reviewer.api("DELETE /session", {});
      expect(await theirs.next("ended")).toMatchObject({ reason: "denied" });
      await mine.next("presence", ({ people }) => people.length === 1);
      mine.stop();
    });

    it("sends no more Commits to an editor who is made a viewer", async () => {
      const plan = await sharePlan(team);
      const stream = await watch(team.editor.at(second), plan);
      await team.owner.api("PUT /plans/:plan/members/:person", {
        plan,
        person: team.editor.id,
        role: "viewer",
      });
      await edit(team.owner, plan, (text) => `${text}# private\n`);
      expect(await stream.next("ended")).toMatchObject({ reason: "reload" });
      expect(JSON.stringify(stream.events)).not.toContain("private");
    });
  });

  it.each([
    ["a body that is no JSON", "{", 400],
    ["a name of several lines", '{"name":"a\\nb"}', 400],
    ["a body past the limit", JSON.stringify({ name: "x".repeat(200_000) }), 413],
  ])("refuses %s", async (_, body, status) => {
    const init = { method: "PATCH", body, headers: { "content-type": "application/json" } };
    expect((await team.owner.fetch("/api/me", init)).status).toBe(status);
  });

  it.each(["../hosts", "/etc/hosts", "a\\..\\..\\b", "a\0"])(
    "refuses a file named %j",
    async (name) => {
      const files = packFiles(singleFile("", name));
      await expect(team.owner.api("POST /plans", { name: "Odd", files })).rejects.toMatchObject({
        status: 400,
      });
    },
  );
});

it("keeps SQLite's folder and files private", async () => {
  const { environment } = await sites.open(await sites.storages.create("sqlite"));
  const modes = ["", "slipway.db", "slipway.db-wal"].map(
    (name) => statSync(join(environment.SLIPWAY_DATA ?? "", name)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600]);
});

it("goes on after PostgreSQL has dropped every connection", async () => {
  const { site, team } = await sites.withTeam("postgres");
  const plan = await sharePlan(team);
  const stream = await watch(team.editor.at(await sites.open(site.environment)), plan);
  await query(
    site.environment.DATABASE_URL ?? "",
    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
  );
  await edit(team.owner, plan, (text) => `${text}# still here\n`);
  expect(await stream.next("commit")).toMatchObject({ commit: { version: 1 } });
  stream.stop();
});
