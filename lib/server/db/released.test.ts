// What a released Slipway stored must keep opening. A failure here calls for a migration.
import { mkdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { Client } from "pg";
import { describe, expect, it } from "vitest";
import { unpackFiles } from "../../plan/team/files.ts";
import { restore } from "../backup.ts";
import { type Environment, readConfig } from "../config.ts";
import { createLog } from "../log.ts";
import { testSites } from "../testing/sites.ts";
import { DATABASES } from "../testing/storages.ts";
import { edit, entryText } from "../testing/team.ts";
import { bearer, Visitor } from "../testing/visitor.ts";
import { openDatabase, sqliteFile } from "./database.ts";

const DUMP = readFileSync(new URL("fixtures/schema-1.sql", import.meta.url), "utf8");
const PASSWORD = "a passphrase for tests";
const LINK = "slipway_zBsJSTaGC3Ua70PlEbpARXVi5AxJeJo2fnojZIuGb0U";
const TOKEN = "slipway_5vHsfc32c7QY6NQ34Yom1ZjVm1VkIPMYubqX2KdVtbo";
const plan = "999f2fb2e3fb1ebfaf7d";

const sites = testSites();

function dumpInto(file: string) {
  const connection = new DatabaseSync(file);
  connection.exec(DUMP);
  connection.close();
  return file;
}

async function asDatabase(environment: Environment) {
  const { storage } = readConfig(environment);
  if (storage.kind === "sqlite") {
    mkdirSync(storage.folder);
    dumpInto(sqliteFile(storage));
    return;
  }
  const client = new Client(storage.url);
  await client.connect();
  await client.query(DUMP);
  await client.end();
}

async function asBackup(environment: Environment) {
  const { storage } = readConfig(environment);
  await using database = await openDatabase(storage, createLog("silent"));
  await restore(database, storage, dumpInto(sites.storages.newPath()), false);
}

describe.each(DATABASES)("on %s", (kind) => {
  it.each([
    ["database", asDatabase],
    ["backup", asBackup],
  ])("a %s of schema 1 opens with all that it held", async (_, load) => {
    const environment = await sites.storages.create(kind);
    await load(environment);
    const site = await sites.open(environment);
    const owner = new Visitor(site);
    const { api } = owner;
    await api("POST /session", { email: "owner@example.com", password: PASSWORD });

    expect(await api("GET /plans", {})).toMatchObject([
      { name: "Production", standing: "owner", verdict: { hosts: 4 }, openThreads: 2 },
    ]);
    const installed = await entryText(owner, plan, 1);
    expect(installed).toContain("\napp1.example.com ");
    const working = `# In no revision\n${installed.replace("app1", "web1")}`;
    expect(await entryText(owner, plan)).toBe(working);
    expect(await api("GET /plans/:plan/revisions", { plan })).toMatchObject([
      { name: "Renamed", state: "changes-requested", reviews: [{ note: "Say why." }] },
      { note: "As it runs.", state: "approved", deployedAt: expect.any(String) },
    ]);
    expect(await api("GET /plans/:plan/threads", { plan })).toMatchObject([
      { anchor: { host: "web1.example.com" }, comments: [{ body: "Rename it?" }] },
      { anchor: { line: 12 }, resolvedBy: { name: "owner" }, comments: { length: 2 } },
      { anchor: { finding: "who-can-log-in:anybody" } },
    ]);
    expect(await api("GET /plans/:plan/members", { plan })).toHaveLength(4);
    const activity = await api("GET /plans/:plan/activity", { plan });
    expect(activity.map(({ event }) => event)).toContainEqual({ kind: "deployed", revision: 1 });

    expect(await bearer(site, LINK).api("GET /link", {})).toMatchObject({ plan });
    const { files } = await bearer(site, TOKEN).api("GET /plans/:plan/approved", { plan });
    expect(unpackFiles(files).texts.get("group_vars/all.yml")).toBe(
      "# Zürich\r\nansible_password: one\r\n",
    );
    await edit(owner, plan, (text) => `${text}# later\n`);
    expect(await entryText(owner, plan)).toBe(`${working}# later\n`);
  });
});
