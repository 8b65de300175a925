import { existsSync } from "node:fs";
import { join } from "node:path";
import { errorsOf } from "../../plan/check.ts";
import { checkWithAttachments } from "../../plan/checker.ts";
import { count, listOf } from "../../topology/wording.ts";
import { CliError } from "../cli-error.ts";
import { loadPlan, requireReadable } from "../load-plan.ts";
import { plain, print, printError } from "../output.ts";
import { writeFolder } from "../write-files.ts";

interface Options {
  readonly out: string;
  readonly force?: boolean;
  readonly release?: string;
}

export async function run(file: string, { out, force, release }: Options): Promise<number> {
  const plan = await loadPlan(file, { release });
  requireReadable(plan);
  const made = await plan.installer.exports?.(plan.context);
  if (!made) {
    throw new CliError(`${plan.installer.title} reads ${file} itself: there is nothing to export.`);
  }
  const names = [...made.texts.keys()];
  // People fill in the blanks of an earlier export by hand.
  const taken = force ? [] : names.filter((name) => existsSync(join(out, name)));
  if (taken.length > 0) {
    throw new CliError(`${out} already holds ${listOf(taken)}. Add --force to overwrite.`);
  }
  writeFolder(out, made.texts);
  print(plain(`Wrote ${listOf(names)} to ${out}.`));

  for (const blank of made.blanks) printError(blank);
  const errors = errorsOf(await checkWithAttachments(plan)).length;
  if (errors > 0) printError(`The plan has ${count(errors, "error")}: run slipway check ${file}.`);
  return errors + made.blanks.length > 0 ? 1 : 0;
}
