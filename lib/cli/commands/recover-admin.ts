import { REQUESTS } from "../../plan/team/requests.ts";
import { recoveryLink } from "../../server/accounts/invitations.ts";
import { type Flags, readConfig } from "../../server/config.ts";
import { openTeamData } from "../../server/team-data.ts";
import { CliError } from "../cli-error.ts";
import { print } from "../output.ts";

export async function run(address: string, flags: Flags): Promise<number> {
  const email = REQUESTS["POST /invitations"].shape.email.safeParse(address).data;
  if (!email) throw new CliError(`${address} is not an email address.`);
  const config = readConfig(process.env, flags);
  const origin = config.publicOrigin ?? "http://127.0.0.1:3000";
  await using database = await openTeamData(config);
  const { url } = await recoveryLink(database.db, origin, email);
  print(`This link works once. It sets the password of ${email} and makes it an admin:\n${url}`);
  if (!config.publicOrigin) print("If Slipway is at another address, put that before /join.");
  return 0;
}
