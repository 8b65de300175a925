import { closeSync, openSync } from "node:fs";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
  type TransactionSettings,
} from "kysely";
import type { Database } from "./database.ts";
import { migrate } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";

const BUSY_TIMEOUT_MS = 30_000;
const POLL_MS = 50;
const STATEMENTS_KEPT = 500;
const SQLITE_BUSY = 5;

/** A file that is to be moved about, such as a backup, takes "delete": it leaves no side files. */
export async function openSqlite(file: string, journal: "wal" | "delete"): Promise<Database> {
  // SQLite gives its side files the mode of the main one.
  closeSync(openSync(file, "a", 0o600));
  const database = wrap(await connect(file, journal));
  const db = new Kysely<Tables>({
    dialect: Object.assign(new SqliteDialect({ database }), {
      createDriver: (): Driver => new SharingDriver({ database }),
    }),
  });
  await migrate(db, async () => {});
  let poll: NodeJS.Timeout | undefined;

  return {
    db,
    announce: async () => {},
    async listen(listener): Promise<void> {
      let seen = await dataVersion(db);
      poll = setInterval(async () => {
        const version = await dataVersion(db).catch(() => seen);
        if (version !== seen) listener(null);
        seen = version;
      }, POLL_MS).unref();
    },
    readAtOnce: (read) => db.transaction().setAccessMode("read only").execute(read),
    lockTables: async () => {},
    async [Symbol.asyncDispose](): Promise<void> {
      clearInterval(poll);
      await db.destroy();
    },
  };
}

async function connect(file: string, journal: string): Promise<DatabaseSync> {
  const connection = new DatabaseSync(file);
  const pragmas = [
    `journal_mode = ${journal}`,
    "synchronous = full",
    "foreign_keys = on",
    "secure_delete = on",
  ];
  for (const pragma of pragmas) await whenFree(async () => connection.exec(`pragma ${pragma}`));
  return connection;
}

/** SQLite's own busy timeout would stop this whole process while another one writes. */
async function whenFree<T>(attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; await sleep(1 + Math.random() * 4)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
    }
  }
}

/** The low byte of an extended result code is the primary one. */
function isBusy(error: unknown): boolean {
  return (
    error instanceof Error && "errcode" in error && Number(error.errcode) % 256 === SQLITE_BUSY
  );
}

/** Moves whenever another connection commits, which stands in for PostgreSQL's notifications. */
async function dataVersion(db: Db): Promise<number | undefined> {
  const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(db);
  return rows[0]?.data_version;
}

/** Shares the file with other processes. */
class SharingDriver extends SqliteDriver {
  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => whenFree(() => connection.executeQuery(query)),
      streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
    };
  }

  /** A transaction that first read and only then asked to write could find its reads stale. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

function wrap(connection: DatabaseSync): SqliteDatabase {
  // Only the garbage collector frees a statement, and it does not see their weight.
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    get inTransaction(): boolean {
      return connection.isTransaction;
    },
    prepare(text): SqliteStatement {
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(text) ?? prepare(connection, text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function prepare(connection: DatabaseSync, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  return {
    reader: statement.columns().length > 0,
    all: (values) => statement.all(...values.map(bindable)),
    run: (values) => statement.run(...values.map(bindable)),
    iterate: (values) => statement.iterate(...values.map(bindable)),
  };
}

/** An object in first place would be taken for named parameters. */
function bindable(value: unknown): SQLInputValue {
  if (value === null || typeof value === "string" || typeof value === "number") return value;
  throw new TypeError(`A ${typeof value} cannot be stored.`);
}
