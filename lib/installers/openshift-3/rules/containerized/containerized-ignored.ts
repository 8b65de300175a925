import { ansibleBool } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf } from "../../../../rules/uses.ts";
import { removal } from "../../../../rules/variable-fixes.ts";
import { machinesIn } from "../../../../topology/members.ts";
import { CONTAINERIZED } from "../../containerized.ts";
import { since } from "../../releases.ts";
import { installerFiles } from "../sources.ts";
import { isAtomic, isContainerized } from "./hosts.ts";

export const containerizedIgnored: Rule = {
  id: "containerized-ignored",
  title: "The release has no containerized install",
  why: "From 3.10 masters always run as static pods, and nodes from RPMs unless the host is Atomic. 3.11 never reads the variable, and 3.10 only in leftovers.",
  remedy: "Remove containerized.",
  sources: installerFiles("playbooks/init/basic_facts.yml"),
  releases: since("3.10"),
  *check(context): Outcomes {
    const { topology, release } = context;
    const uses = knownUsesOf(context, CONTAINERIZED).filter(({ value }) => ansibleBool(value));
    const breaksLb = machinesIn(topology, "lb").some(
      (one) => isContainerized(one) && !isAtomic(one),
    );
    if (uses.length === 0 || (release === "3.10" && breaksLb)) return;
    yield {
      severity: "warning",
      message: "containerized is on, but this release has no containerized install.",
      consequence: "Nodes are installed from RPMs all the same, except on Atomic Host.",
      ...blame(uses),
      fixes: [{ ...removal(CONTAINERIZED), automatic: true }],
    };
  },
};
