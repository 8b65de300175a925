import { machinesIn } from "../../topology/members.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { aimsAtHighAvailability, groupsOf } from "./lanes.ts";

export const loneLb: Rule = {
  id: "lone-lb",
  title: "One lb host stands in front of several masters",
  why: "All traffic to the API passes through it, and the installer gives it no failover.",
  remedy:
    "For production, use a balancer that is itself highly available. Otherwise waive this finding.",
  sources: ["openshift/openshift-docs: install/example_inventories.adoc"],
  *check(context): Outcomes {
    const { topology } = context;
    const [only, second] = machinesIn(topology, "lb");
    if (topology.api.kind !== "lb-hosts" || !aimsAtHighAvailability(topology)) return;
    if (!only || second || only.roles.includes("master")) return;
    const hostname = "api.example.com";
    yield {
      severity: "warning",
      message: `${only.name} is the only way to the ${topology.members.master.length} masters.`,
      consequence: "Losing it cuts nodes and clients off from the API.",
      hosts: [only.name],
      groups: groupsOf(context, "lb"),
      fixes: [
        {
          title: "Use a balancer of your own instead",
          commands: [
            { type: "unassign", hosts: [only.name], role: "lb", inherited: "list-members" },
            { type: "set-endpoint", endpoint: "api", kind: "outside", hostname },
          ],
          ask: { label: "The balancer's hostname", suggestion: hostname, example: true },
        },
      ],
    };
  },
};
