import { namesIn } from "../../topology/members.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { aimsAtHighAvailability, giveRole, groupsOf } from "./lanes.ts";

export const loneEtcd: Rule = {
  id: "lone-etcd",
  title: "Several masters rest on one etcd host",
  why: "Every master needs etcd, so the masters are no more available than it is.",
  remedy: "Run three etcd members, on the masters or on hosts of their own.",
  sources: ["openshift/openshift-docs: install/example_inventories.adoc"],
  *check(context): Outcomes {
    const { topology } = context;
    const [only, second] = topology.datastore.members;
    if (topology.datastore.kind !== "etcd" || !only || second) return;
    if (!aimsAtHighAvailability(topology) || topology.unseen.includes("etcd")) return;
    const masters = namesIn(topology, "master");
    const others = masters.filter((name) => name !== only.name).slice(0, 2);
    yield {
      severity: "warning",
      message: `${masters.length} masters share one etcd host, ${only.name}.`,
      consequence: "Losing it stops the API, and with its disk goes all of the cluster's state.",
      hosts: [only.name],
      groups: groupsOf(context, "etcd"),
      fixes: others.length === 2 ? [giveRole(others, "etcd")] : [],
    };
  },
};
