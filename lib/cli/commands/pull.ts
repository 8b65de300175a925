import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { decodeFile } from "../../inventory/bytes.ts";
import { unpackFiles } from "../../plan/team/files.ts";
import { REQUESTS } from "../../plan/team/requests.ts";
import { count, listOf } from "../../topology/wording.ts";
import { CliError } from "../cli-error.ts";
import { COMPANIONS } from "../load-files.ts";
import { plain, print } from "../output.ts";
import { remotePlan } from "../remote-plan.ts";
import { writeChanges } from "../write-files.ts";

export async function run(
  address: string,
  options: { out: string; force?: boolean },
): Promise<number> {
  const { out, force } = options;
  const { api, plan } = remotePlan(address);
  const approved = await api("GET /plans/:plan/approved", { plan });
  const sent = REQUESTS["POST /plans"].shape.files.safeParse(approved.files).data;
  if (!sent) throw new CliError("The server sent something other than a plan's files.");
  const { texts } = unpackFiles(sent);

  const local = new Map<string, string>();
  for (const file of new Set([
    ...texts.keys(),
    // A file left in one of these would become part of the inventory, unreviewed.
    ...COMPANIONS.flatMap((name) => filesUnder(out, name)),
  ])) {
    requireSafe(out, file);
    const path = join(out, file);
    if (existsSync(path)) local.set(file, decodeFile(readFileSync(path)));
  }
  const atRisk = [...local]
    .filter(([file, text]) => texts.get(file) !== text)
    .map(([file]) => file);
  if (atRisk.length > 0 && !force) {
    throw new CliError(
      `This would overwrite or delete ${listOf(atRisk)} in ${out}. Add --force to do so.`,
    );
  }
  writeChanges(out, local, texts);
  const { number, name } = approved.revision;
  print(plain(`Pulled revision ${number} (${name}): ${count(texts.size, "file")} in ${out}.`));
  return 0;
}

/** Ansible passes over files whose names start with a dot. */
function filesUnder(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  requireSafe(root, folder);
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const file = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(root, file) : file;
    });
}

/** A link could lead out of the folder, and a file in `.git` could be run as a hook. */
function requireSafe(root: string, file: string): void {
  let path = root;
  for (const part of file.replaceAll(sep, "/").split("/")) {
    path = join(path, part);
    if (part.toLowerCase() === ".git")
      throw new CliError(`${path} is Git's, so nothing was written.`);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new CliError(`${path} is a symbolic link, so nothing was written.`);
    }
  }
}
