import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Storage } from "../config.ts";
import type { Log } from "../log.ts";
import { openPostgres } from "./postgres.ts";
import { openSqlite } from "./sqlite.ts";
import type { Db } from "./tables.ts";

/** Told which plan has changed, or null where any may have. */
export type Listener = (planId: string | null) => void;

/** The few things that the two databases do differently. */
export interface Database extends AsyncDisposable {
  readonly db: Db;
  /** Tells other servers that the plan has changed, once the transaction commits. */
  announce(trx: Db, planId: string | null): Promise<void>;
  /** Hears other servers until it is disposed of. */
  listen(listener: Listener): Promise<void>;
  /** Runs reads that all see one moment, without holding writers up. */
  readAtOnce<T>(read: (trx: Db) => Promise<T>): Promise<T>;
  /** Keeps other writers out of these tables until the transaction ends. */
  lockTables(trx: Db, tables: readonly string[]): Promise<void>;
}

/** Opens the database, creating it if need be, with its schema up to date. */
export function openDatabase(storage: Storage, log: Log): Promise<Database> {
  if (storage.kind === "postgres") return openPostgres(storage.url, log);
  makeDataFolder(storage);
  return openSqlite(sqliteFile(storage), "wal");
}

export function makeDataFolder({ folder }: Storage): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

export function sqliteFile({ folder }: Storage): string {
  return join(folder, "slipway.db");
}
