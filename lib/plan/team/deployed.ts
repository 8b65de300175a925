import { memoise } from "../../inventory/memoise.ts";
import type { PlanFiles } from "../../inventory/model.ts";
import { BASELINE_FILE, BASELINE_FOLDER, hasBaseline } from "../deployed/attachment.ts";
import { baselineOf, inventoryBaseline } from "../deployed/baseline.ts";
import type { PlanOptions } from "../plan.ts";

const asBaseline = memoise(inventoryBaseline);

/** Holds a plan against the team's deployed revision, unless it was given a baseline since. */
export function againstDeployed(deployed: PlanFiles | undefined): PlanOptions {
  if (!deployed) return {};
  return {
    baseline: (files) =>
      hasNewerBaseline(files, deployed) ? baselineOf(files) : asBaseline(deployed),
  };
}

export function hasNewerBaseline(files: PlanFiles, deployed: PlanFiles): boolean {
  const isNew = ([file, text]: [string, string]): boolean =>
    (file === BASELINE_FILE || file.startsWith(BASELINE_FOLDER)) &&
    deployed.texts.get(file) !== text;
  return hasBaseline(files) && [...files.texts].some(isNew);
}
