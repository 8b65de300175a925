import type { Fix } from "../../topology/finding.ts";
import { namesIn } from "../../topology/members.ts";
import type { Topology } from "../../topology/model.ts";
import { namesOf } from "../machines.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { addHost, giveRole, groupsOf } from "./lanes.ts";

export const evenEtcd: Rule = {
  id: "even-etcd",
  title: "etcd has an even number of members",
  why: "etcd works while more than half of its members are up. An even member adds a host that can fail, and no tolerance.",
  remedy: "Run one, three or five members.",
  sources: ["etcd.io/docs: FAQ, Why an odd number of cluster members?"],
  *check(context): Outcomes {
    const { topology } = context;
    const { kind, members } = topology.datastore;
    if (kind !== "etcd" || members.length % 2 === 1 || topology.unseen.includes("etcd")) return;
    const paired = isPairOfMasters(topology);
    yield {
      severity: "warning",
      message: `etcd has ${members.length} members${paired ? ", the two masters" : ""}, and needs ${members.length / 2 + 1} of them.`,
      consequence:
        members.length === 2
          ? "Losing either one stops the API, so two are less available than one."
          : `It survives no more losses than ${members.length - 1} members would.`,
      hosts: namesOf(members),
      groups: paired ? groupsOf(context, "etcd", "master") : groupsOf(context, "etcd"),
      fixes: oddEtcdFixes(topology),
    };
  },
};

/** Two masters that are also all of etcd are one fault, not two. */
export function isPairOfMasters({ datastore, members }: Topology): boolean {
  return (
    datastore.kind === "etcd" &&
    datastore.members.length === 2 &&
    members.master.length === 2 &&
    datastore.members.every(({ roles }) => roles.includes("master"))
  );
}

function oddEtcdFixes(topology: Topology): Fix[] {
  const members = namesIn(topology, "etcd");
  const master = namesIn(topology, "master").find((name) => !members.includes(name));
  const grow = isPairOfMasters(topology)
    ? addHost(topology, "master", "master", "etcd")
    : addHost(topology, "etcd", "etcd");
  const hosts = members.slice(-1);
  const shrink: Fix = {
    title: `Take ${hosts[0]} out of etcd`,
    commands: [{ type: "unassign", hosts, role: "etcd", inherited: "list-members" }],
  };
  return [master ? giveRole([master], "etcd") : grow, ...(members.length > 2 ? [shrink] : [])];
}
