import { runRules } from "../../rules/engine.ts";
import type { Rule } from "../../rules/rule.ts";
import { addVerdicts, type Report } from "../check.ts";
import type { AttachmentCheck } from "../checker.ts";
import { unreadManifest } from "./rules/unread-manifest.ts";
import { workloadHasNoNode } from "./rules/workload-has-no-node.ts";
import { workloadLacksRoom } from "./rules/workload-lacks-room.ts";
import { workloadPortClash } from "./rules/workload-port-clash.ts";

export const WORKLOAD_RULES: readonly Rule[] = [
  unreadManifest,
  workloadHasNoNode,
  workloadLacksRoom,
  workloadPortClash,
];

export const workloadCheck: AttachmentCheck = {
  rulesOf: () => WORKLOAD_RULES,
  extend(report, plan): Report {
    // What could be read of a rejected inventory may lack nodes.
    if (!plan.inventory.rejected) return addVerdicts(report, runRules(WORKLOAD_RULES, plan), plan);
    const reason = "Ansible rejects the inventory";
    const unchecked = WORKLOAD_RULES.map(({ id }) => ({ rule: id, reason }));
    return addVerdicts(report, { findings: [], unchecked }, plan);
  },
};
