import { openPlan, type Plan, type PlanOptions } from "../plan/plan.ts";
import { CliError } from "./cli-error.ts";
import { type LoadedFiles, loadFiles } from "./load-files.ts";
import { placeOf } from "./report/place.ts";
import { tuneForOnePass } from "./tune-compiler.ts";

export type LoadedPlan = Plan & LoadedFiles;

interface Options extends PlanOptions {
  /** The command does little more than read the plan and check it. */
  readonly onePass?: boolean;
}

export async function loadPlan(path: string, options: Options = {}): Promise<LoadedPlan> {
  const { files, folder, pathOf } = await loadFiles(path);
  if (options.onePass) tuneForOnePass(files);
  return Object.assign(openPlan(files, { release: options.release }), { folder, pathOf });
}

/** For answers that would look complete, although they lack the hosts of an unread line. */
export function requireReadable({ inventory, pathOf }: LoadedPlan): void {
  const problem = inventory.problems.find(({ fatal }) => fatal);
  if (!problem) return;
  const { file, location, message } = problem;
  throw new CliError(`${placeOf(pathOf(file), location?.line)}: ${message}`);
}
