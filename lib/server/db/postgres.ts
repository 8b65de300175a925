import { Kysely, PostgresDialect, sql } from "kysely";
import { Client, type ClientConfig, Pool } from "pg";
import { SetupError } from "../config.ts";
import type { Log } from "../log.ts";
import { SECOND } from "../time.ts";
import { newId } from "../tokens.ts";
import type { Database, Listener } from "./database.ts";
import { migrate } from "./migrate.ts";
import type { Tables } from "./tables.ts";

const CHANNEL = "slipway";
/** Any number that all of Slipway's servers agree on. */
const MIGRATION_LOCK = 75_479_290;

export async function openPostgres(url: string, log: Log): Promise<Database> {
  const config = { connectionString: url, connectionTimeoutMillis: 30 * SECOND, keepAlive: true };
  const pool = new Pool(config);
  // Unheard, either event would end the process. The query that was under way fails by itself.
  pool.on("error", (error) => log.warn({ error }, "lost an idle database connection"));
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db, (trx) => sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx));
  } catch (error) {
    await db.destroy();
    if (error instanceof SetupError || !(error instanceof Error)) throw error;
    const reason = error.message || ("code" in error ? String(error.code) : error.name);
    throw new SetupError(`The database at DATABASE_URL cannot be opened: ${reason}`);
  }
  const self = newId();
  let stopListening = async (): Promise<void> => {};

  return {
    db,
    async announce(trx, planId): Promise<void> {
      await sql`select pg_notify(${CHANNEL}, ${planId ? `${self} ${planId}` : self})`.execute(trx);
    },
    async listen(listener): Promise<void> {
      stopListening = await listen(config, self, listener, log);
    },
    readAtOnce: (read) =>
      db
        .transaction()
        .setIsolationLevel("repeatable read")
        .setAccessMode("read only")
        .execute(read),
    async lockTables(trx, tables): Promise<void> {
      await sql`lock table ${sql.join(tables.map(sql.table))} in exclusive mode`.execute(trx);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await stopListening();
      await db.destroy();
    },
  };
}

async function listen(
  config: ClientConfig,
  self: string,
  listener: Listener,
  log: Log,
): Promise<() => Promise<void>> {
  let client: Client;
  let retry: NodeJS.Timeout | undefined;

  async function connect(): Promise<void> {
    client = new Client(config);
    client.on("notification", ({ payload = "" }) => {
      const [sender, planId = null] = payload.split(" ");
      if (sender !== self) listener(planId);
    });
    client.on("error", (error) => log.warn({ error }, "lost the database's notifications"));
    client.once("end", () => {
      retry = setTimeout(() => connect().catch(() => client.end()), SECOND);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    // What was announced while nobody listened is gone.
    listener(null);
  }

  await connect();
  return async () => {
    clearTimeout(retry);
    client.removeAllListeners("end");
    await client.end();
  };
}
