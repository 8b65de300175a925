import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { type Environment, readConfig } from "../config.ts";
import { openDatabase } from "../db/database.ts";
import { createLog } from "../log.ts";
import { newId } from "../tokens.ts";
import { type Postgres, startPostgres } from "./postgres.ts";

export const DATABASES = ["sqlite", "postgres"] as const;

export type DatabaseKind = (typeof DATABASES)[number];

/** Hands out empty databases, and removes them all at the end. */
export class Storages {
  private readonly durable: boolean;
  private folder: string | undefined;
  private postgres: Promise<Postgres> | undefined;

  constructor({ durable = false } = {}) {
    this.durable = durable;
  }

  /** A path at which there is nothing yet. */
  newPath(): string {
    this.folder ??= mkdtempSync(join(tmpdir(), "slipway-test-"));
    return join(this.folder, newId());
  }

  /** The settings that make a server use a new database. */
  async create(kind: DatabaseKind): Promise<Environment> {
    if (kind === "sqlite") return { SLIPWAY_DATA: this.newPath(), DATABASE_URL: "" };
    this.postgres ??= startPostgres({ durable: this.durable });
    return {
      SLIPWAY_DATA: this.newPath(),
      DATABASE_URL: await (await this.postgres).createDatabase(),
    };
  }

  async remove(): Promise<void> {
    await (await this.postgres)?.stop();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }
}

/** The room that the data takes on disk, indexes included, once dead rows are cleared away. */
export async function storedBytes(environment: Environment): Promise<number> {
  const { storage } = readConfig(environment);
  const size =
    storage.kind === "sqlite"
      ? "page_size * (page_count - freelist_count) as bytes from pragma_page_size, pragma_page_count, pragma_freelist_count"
      : "sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables";
  await using database = await openDatabase(storage, createLog("silent"));
  const { db } = database;
  if (storage.kind === "postgres") await sql`vacuum full "plan", "snapshot", "change"`.execute(db);
  const { rows } = await sql<{ bytes: unknown }>`select ${sql.raw(size)}`.execute(db);
  return Number(rows[0]?.bytes);
}
