import {
  chmodSync,
  copyFileSync,
  type DisposableTempDir,
  existsSync,
  mkdtempDisposableSync,
  renameSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { SetupError, type Storage } from "./config.ts";
import { copyData, emptyTables } from "./db/copy.ts";
import { type Database, makeDataFolder } from "./db/database.ts";
import { DATA_TABLES, PASSING_TABLES } from "./db/migrations.ts";
import { openSqlite } from "./db/sqlite.ts";
import type { Db } from "./db/tables.ts";
import { now } from "./time.ts";
import { newId } from "./tokens.ts";

export interface Contents {
  readonly people: number;
  readonly plans: number;
}

/** Writes one moment of the database to a new SQLite file, whichever database it is. */
export function backUp(database: Database, file: string): Promise<Contents> {
  return database.readAtOnce((trx) => writeBackup(trx, file));
}

async function writeBackup(source: Db, file: string): Promise<Contents> {
  if (existsSync(file)) throw new SetupError(`${file} exists already. Give a new name.`);
  using folder = scratchFolder(dirname(file));
  const scratch = join(folder.path, "backup.db");
  {
    await using copy = await openSqlite(scratch, "delete");
    await copy.db.transaction().execute((trx) => copyData(source, trx));
  }
  renameSync(scratch, file);
  return contentsOf(source);
}

export interface Restored extends Contents {
  /** A backup of what was replaced. */
  readonly replaced: string | null;
}

/** All or nothing, and servers may keep running. Everyone is signed out. */
export async function restore(
  database: Database,
  storage: Storage,
  file: string,
  replace: boolean,
): Promise<Restored> {
  makeDataFolder(storage);
  using folder = scratchFolder(storage.folder);
  await using backup = await openBackup(file, join(folder.path, "backup.db"));
  return await database.db.transaction().execute(async (trx) => {
    const tables = [...PASSING_TABLES, ...Object.keys(DATA_TABLES).reverse()];
    // Writers take these two first, so waiting for them in that order cannot deadlock.
    await database.lockTables(trx, ["invitation", "plan", ...tables]);
    const replaced = await setAside(trx, storage, replace);
    await emptyTables(trx, tables);
    await copyData(backup.db, trx);
    await trx.updateTable("plan").set({ epoch: newId() }).execute();
    await database.announce(trx, null);
    return { ...(await contentsOf(trx)), replaced };
  });
}

async function setAside(db: Db, { folder }: Storage, replace: boolean): Promise<string | null> {
  if ((await contentsOf(db)).people === 0) return null;
  if (!replace) {
    throw new SetupError(
      "This database already has accounts. Add --replace to back up what it holds and then replace it.",
    );
  }
  const file = join(folder, `before-restore-${now().replace(/[:.]/g, "-")}.db`);
  await writeBackup(db, file);
  return file;
}

/** Opens a copy, since a backup from an older Slipway is migrated first. */
async function openBackup(file: string, scratch: string): Promise<Database> {
  if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) {
    throw new SetupError(`${file} is a live database, with edits beside it. Back it up first.`);
  }
  copyFileSync(file, scratch);
  chmodSync(scratch, 0o600);
  const unusable = new SetupError(`${file} is damaged, empty, or no backup of Slipway.`);
  const backup = await openSqlite(scratch, "delete").catch((error: unknown) => {
    throw error instanceof SetupError ? error : unusable;
  });
  const isUsable = await isSound(backup.db).catch(() => false);
  if (isUsable) return backup;
  await backup.db.destroy();
  throw unusable;
}

async function isSound(db: Db): Promise<boolean> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check`.execute(db);
  return rows[0]?.integrity_check === "ok" && (await contentsOf(db)).people > 0;
}

async function contentsOf(db: Db): Promise<Contents> {
  const tally = async (table: "user" | "plan"): Promise<number> => {
    const query = db.selectFrom(table).select(({ fn }) => fn.countAll().as("rows"));
    return Number((await query.executeTakeFirstOrThrow()).rows);
  };
  return { people: await tally("user"), plans: await tally("plan") };
}

function scratchFolder(parent: string): DisposableTempDir {
  return mkdtempDisposableSync(join(parent, ".slipway-"));
}
