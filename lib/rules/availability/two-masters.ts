import { namesIn } from "../../topology/members.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { isPairOfMasters } from "./even-etcd.ts";
import { addHost, groupsOf } from "./lanes.ts";

export const twoMasters: Rule = {
  id: "two-masters",
  title: "The cluster has exactly two masters",
  why: "The playbooks accept two masters, but the documented highly available cluster has three, and the quick installer refuses two.",
  remedy: "Add a third master.",
  sources: ["openshift/openshift-ansible: utils/src/ooinstall/cli_installer.py"],
  *check(context): Outcomes {
    const { topology } = context;
    const hosts = namesIn(topology, "master");
    if (hosts.length !== 2 || isPairOfMasters(topology) || topology.unseen.includes("master"))
      return;
    yield {
      severity: "warning",
      message: "The cluster has two masters, where a highly available one has three.",
      consequence:
        "While one is being upgraded or repaired, the other is a single point of failure.",
      hosts,
      groups: groupsOf(context, "master"),
      fixes: [addHost(topology, "master", "master")],
    };
  },
};
