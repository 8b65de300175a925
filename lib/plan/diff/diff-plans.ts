import { checkPlan, type Report } from "../check.ts";
import { runningTopology } from "../outages.ts";
import type { Plan } from "../plan.ts";
import { diffCluster } from "./cluster.ts";
import { diffFindings } from "./findings.ts";
import { diffHosts } from "./hosts.ts";
import type { PlanDiff } from "./model.ts";
import { collapseSettings, ownChanges } from "./settings.ts";
import { diffSurvival } from "./survival.ts";

export interface DiffOptions {
  /** Used in place of checking that plan. */
  readonly reports?: { readonly before?: Report; readonly after?: Report };
}

export function diffPlans(before: Plan, after: Plan, { reports }: DiffOptions = {}): PlanDiff {
  const changes = ownChanges(before.inventory, after.inventory);
  const touched = changes.flatMap(({ owner }) => (owner.kind === "host" ? [owner.name] : []));
  return {
    ...diffHosts(before, after, new Set(touched)),
    clusterChanges: [
      ...diffCluster(before, after),
      ...diffSurvival(runningTopology(before), runningTopology(after)),
    ],
    settings: collapseSettings(before.inventory, after.inventory, changes),
    ...diffFindings(reports?.before ?? checkPlan(before), reports?.after ?? checkPlan(after)),
  };
}
