import { restore } from "../../server/backup.ts";
import { type Flags, readConfig } from "../../server/config.ts";
import { openDatabase } from "../../server/db/database.ts";
import { createLog } from "../../server/log.ts";
import { count } from "../../topology/wording.ts";
import { print } from "../output.ts";

export async function run(file: string, options: Flags & { replace?: boolean }): Promise<number> {
  const { storage, logLevel } = readConfig(process.env, options);
  await using database = await openDatabase(storage, createLog(logLevel));
  const { people, plans, replaced } = await restore(
    database,
    storage,
    file,
    options.replace ?? false,
  );
  print(`Restored ${count(plans, "plan")} and ${count(people, "account")}.`);
  if (replaced) print(`What was there before is in ${replaced}.`);
  return 0;
}
