import { knownValue } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import { agree, listOf } from "../../topology/wording.ts";
import { namesOf } from "../machines.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { groupsOf } from "./lanes.ts";

export const lbOnMaster: Rule = {
  id: "lb-on-master",
  title: "A master is also the load balancer",
  why: "HAProxy and the API server both listen on the API port, on every address of the host.",
  remedy: "Give the lb role to a host that is no master.",
  sources: ["openshift/openshift-ansible: playbooks/openshift-loadbalancer/private/config.yml"],
  *check(context): Outcomes {
    const { topology, inventory, roleGroups } = context;
    const hosts = namesOf(
      machinesIn(topology, "lb").filter(({ roles }) => roles.includes("master")),
    );
    const [api] = topology.api.ports;
    const port = knownValue(api?.port);
    if (hosts.length === 0 || (api?.backendPort && knownValue(api.backendPort) !== port)) return;
    const host = inventory.hosts.get(hosts[0] ?? "");
    yield {
      severity: "error",
      message: `${listOf(hosts)} ${agree(hosts, "is", "are")} both lb and master, so HAProxy and the API server want the same port${port ? `, ${port}` : ""}.`,
      consequence:
        "Whichever starts second cannot bind it, and the install fails waiting for the API.",
      location: host && inventory.mention(host, roleGroups.lb ?? ""),
      hosts,
      groups: groupsOf(context, "lb"),
      fixes: [
        {
          title: `Take ${listOf(hosts, 1)} out of lb`,
          commands: [{ type: "unassign", hosts, role: "lb", inherited: "list-members" }],
        },
      ],
    };
  },
};
