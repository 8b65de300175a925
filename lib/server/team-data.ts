import { existsSync } from "node:fs";
import { hasAdmin } from "./accounts/users.ts";
import { type Config, SetupError } from "./config.ts";
import { type Database, openDatabase, sqliteFile } from "./db/database.ts";
import { createLog } from "./log.ts";

/** For commands that need a team's data: a mistyped folder must not pass for an empty team. */
export async function openTeamData({ storage, logLevel }: Config): Promise<Database> {
  const place = storage.kind === "sqlite" ? storage.folder : "the database at DATABASE_URL";
  const missing = new SetupError(
    `There is no account in ${place}. Give the same --data or DATABASE_URL as to \`slipway serve\`.`,
  );
  if (storage.kind === "sqlite" && !existsSync(sqliteFile(storage))) throw missing;
  await using opened = new AsyncDisposableStack();
  const database = opened.use(await openDatabase(storage, createLog(logLevel)));
  if (!(await hasAdmin(database.db))) throw missing;
  opened.move();
  return database;
}
