import { backUp } from "../../server/backup.ts";
import { type Flags, readConfig } from "../../server/config.ts";
import { openTeamData } from "../../server/team-data.ts";
import { count } from "../../topology/wording.ts";
import { print } from "../output.ts";

export async function run(file: string, flags: Flags): Promise<number> {
  const config = readConfig(process.env, flags);
  await using database = await openTeamData(config);
  const { people, plans } = await backUp(database, file);
  print(`Backed up ${count(plans, "plan")} and ${count(people, "account")} to ${file}.`);
  return 0;
}
