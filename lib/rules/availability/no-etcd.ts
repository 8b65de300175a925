import { namesIn } from "../../topology/members.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { giveRole, groupsOf } from "./lanes.ts";

export const noEtcd: Rule = {
  id: "no-etcd",
  title: "The cluster has no etcd host",
  why: "The masters keep all state in etcd. Only OpenShift up to 3.6, and Kubespray where kubeadm runs etcd, do without hosts for it.",
  remedy: "Give the etcd role to one, three or five hosts. They may be the masters.",
  sources: [
    "openshift/openshift-ansible: playbooks/init/evaluate_groups.yml",
    "kubernetes-sigs/kubespray: roles/validate_inventory/tasks/main.yml",
  ],
  *check(context): Outcomes {
    const { topology } = context;
    const masters = namesIn(topology, "master");
    if (topology.datastore.kind !== "missing" || masters.length === 0) return;
    if (topology.unseen.includes("etcd")) {
      return yield { undecided: "a dynamic inventory may add etcd hosts" };
    }
    yield {
      severity: "error",
      message: "No host has the etcd role, and nothing else in this plan runs etcd.",
      consequence: "The install fails, at the latest when the first master starts.",
      groups: groupsOf(context, "etcd", "master"),
      location: topology.members.master[0]?.machine.location,
      fixes: [giveRole(masters.slice(0, oddAtMost(masters.length)), "etcd")],
    };
  },
};

/** The largest sound number of etcd members among so many hosts. */
export function oddAtMost(hosts: number): number {
  return Math.min(5, hosts % 2 === 1 ? hosts : hosts - 1);
}
