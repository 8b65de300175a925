import { readFileSync, statSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, it } from "vitest";
import { backUp, restore } from "./backup.ts";
import { type Environment, readConfig } from "./config.ts";
import { type Database, openDatabase } from "./db/database.ts";
import { DATA_TABLES, PASSING_TABLES } from "./db/migrations.ts";
import { createLog } from "./log.ts";
import { testSites } from "./testing/sites.ts";
import {
  edit,
  entryText,
  PASSWORD,
  prepare,
  SOUND_INVENTORY,
  sharePlan,
  typist,
} from "./testing/team.ts";
import { type Site, Visitor } from "./testing/visitor.ts";
import { watch } from "./testing/watcher.ts";

const sites = testSites();

async function at<T>(environment: Environment, use: (database: Database) => Promise<T>) {
  await using database = await openDatabase(readConfig(environment).storage, createLog("silent"));
  return await use(database);
}
const restoreTo = (environment: Environment, file: string, replace = false) =>
  at(environment, (database) => restore(database, readConfig(environment).storage, file, replace));

async function backupOf(environment: Environment) {
  const file = sites.storages.newPath();
  await at(environment, (database) => backUp(database, file));
  return file;
}

async function signIn(site: Site) {
  const visitor = new Visitor(site);
  await visitor.api("POST /session", { email: "owner@example.com", password: PASSWORD });
  return visitor;
}

const allOf = async (visitor: Visitor, plan: string) => [
  await entryText(visitor, plan),
  (await visitor.api("GET /plans", {})).map(({ epoch: _renewed, ...summary }) => summary),
  await visitor.api("GET /plans/:plan/revisions", { plan }),
  await visitor.api("GET /plans/:plan/threads", { plan }),
  await visitor.api("GET /plans/:plan/activity", { plan }),
  await visitor.api("GET /plans/:plan/members", { plan }),
  await visitor.api("GET /plans/:plan/links", { plan }),
];

describe.each([
  ["sqlite", "postgres"],
  ["postgres", "sqlite"],
] as const)("a backup of %s", (kind, otherKind) => {
  it(`holds everything, and restores into ${otherKind}`, async () => {
    const { site, team } = await sites.withTeam(kind);
    const plan = await sharePlan(team, `${SOUND_INVENTORY}# \0 \udce9\n`);
    // More than one page of snapshots.
    const type = await typist(team.editor, plan);
    for (let count = 0; count < 12; count++) {
      await type("# more\n");
      await team.owner.api("POST /plans/:plan/revisions", {
        plan,
        name: "Next",
        reviewers: [team.reviewer.id],
      });
    }
    await team.owner.api("POST /plans/:plan/threads", {
      plan,
      version: 0,
      anchor: { kind: "plan" },
      body: "Hm",
    });
    await team.owner.api("POST /plans/:plan/links", { plan, label: "Audit", days: 1 });
    const file = await backupOf(site.environment);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await expect(at(site.environment, (database) => backUp(database, file))).rejects.toThrow(
      "exists",
    );

    const environment = await sites.storages.create(otherKind);
    expect(await restoreTo(environment, file)).toEqual({ people: 4, plans: 1, replaced: null });
    expect(await allOf(await signIn(await sites.open(environment)), plan)).toEqual(
      await allOf(team.owner, plan),
    );
  });

  it("is of one moment while edits go on, and replaces a live database only when told, keeping a copy", async () => {
    const { site, team } = await sites.withTeam(kind);
    const plan = await sharePlan(team, "");
    const type = await typist(team.editor, plan);
    let file: string | undefined;
    const backingUp = backupOf(site.environment).then((path) => {
      file = path;
      return path;
    });
    while (!file) await type("# during\n");
    await type("# after\n");
    const stream = await watch(team.editor, plan);
    const latest = await entryText(team.owner, plan);

    await expect(restoreTo(site.environment, await backingUp)).rejects.toThrow("--replace");
    const stale = await prepare(team.owner, plan, (text) => `${text}# stale\n`);
    const { replaced } = await restoreTo(site.environment, file, true);
    await stream.next("ended");
    await team.owner.api("POST /session", { email: "owner@example.com", password: PASSWORD });
    await expect(stale()).rejects.toMatchObject({ status: 412 });
    const { version } = await team.owner.api("GET /plans/:plan", { plan });
    expect(await entryText(team.owner, plan)).toBe("# during\n".repeat(version));
    expect((await edit(team.owner, plan, (text) => `${text}# anew\n`)).kind).toBe("accepted");

    await restoreTo(site.environment, replaced ?? "", true);
    expect(await entryText(await signIn(site), plan)).toBe(latest);
  });
});

it("refuses a file that is empty, cut short or something else, and changes nothing", async () => {
  const { site, team } = await sites.withTeam("sqlite");
  const plan = await sharePlan(team);
  const whole = readFileSync(await backupOf(site.environment));
  for (const content of ["", SOUND_INVENTORY, whole.subarray(0, whole.length / 2)]) {
    const file = sites.storages.newPath();
    writeFileSync(file, content);
    await expect(restoreTo(site.environment, file, true)).rejects.toThrow("no backup of Slipway");
  }
  await edit(team.owner, await sharePlan(team), (text) => `${text}# newer\n`);
  const live = `${site.environment.SLIPWAY_DATA}/slipway.db`;
  await expect(restoreTo(await sites.storages.create("sqlite"), live)).rejects.toThrow(
    "live database",
  );
  expect(await entryText(team.owner, plan)).toBe(SOUND_INVENTORY);
});

it("knows of every table whether to back it up, and refuses a newer schema", async () => {
  const environment = await sites.storages.create("sqlite");
  await at(environment, async ({ db }) => {
    const { rows } = await sql<{
      name: string;
    }>`select name from sqlite_master where type = 'table'`.execute(db);
    expect(rows.map(({ name }) => name).sort()).toEqual(
      ["setting", ...PASSING_TABLES, ...Object.keys(DATA_TABLES)].sort(),
    );
    await db.updateTable("setting").set({ value: "999" }).where("name", "=", "schema").execute();
  });
  await expect(sites.open(environment)).rejects.toThrow("newer Slipway");
});
