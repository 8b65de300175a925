import { amended } from "../../../../rules/amended.ts";
import { evenEtcd } from "../../../../rules/availability/even-etcd.ts";
import { addHost } from "../../../../rules/availability/lanes.ts";
import { noApiEndpoint } from "../../../../rules/availability/no-api-endpoint.ts";
import { outsideBalancer } from "../../../../rules/availability/outside-balancer.ts";
import { clusterMachines } from "../../../../rules/machines.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { unless } from "../../../../rules/unless.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { isCollection } from "../../dialect.ts";
import { machineAtEndpoint, statedEndpoint } from "../../endpoints.ts";
import { groupsOf } from "../../groups.ts";

/** etcd has no group here, so its size is mended by adding or taking away a server. */
export const evenServers: Rule = amended(evenEtcd, (fault, context) => ({
  message: fault.message.replace("masters", "servers"),
  groups: [groupsOf(context.inventory).master],
  fixes: resize(context),
}));

function resize({ topology }: Context): Fix[] {
  const last = topology.datastore.members.at(-1)?.name;
  const agent = topology.members.node.find(({ machine }) => !machine.roles.includes("master"));
  const recast = (host: string, role: "master" | "node"): Fix => ({
    title: `Make ${host} ${role === "master" ? "a server" : "an agent"}`,
    commands: [{ type: "assign", hosts: [host], role }],
  });
  const added = addHost(topology, "server", "master");
  return [
    { ...added, title: added.title.replace("master", "a server") },
    ...(agent ? [recast(agent.machine.name, "master")] : []),
    ...(last ? [recast(last, "node")] : []),
  ];
}

/** Unlike other installers' nodes, agents that have joined learn of every server. */
export const oneWayIn: Rule = unless(
  amended(noApiEndpoint, (fault, { inventory, topology }) => ({
    message: `There are ${topology.members.master.length} servers, but hosts join, and kubectl connects, at ${fault.hosts?.[0]} alone.`,
    consequence:
      "While that server is down, the kubeconfig does not work and no host can join, although the others still run.",
    origin: statedEndpoint(inventory) ?? undefined,
  })),
  ({ inventory }) => !isCollection(inventory) || statedEndpoint(inventory) === null,
);

/** An endpoint that is one of the plan's hosts, or no name at all, is another rule's concern. */
export const ownBalancer: Rule = unless(
  amended(outsideBalancer, ({ message, consequence }) => ({
    message: message.replace("the master", "the server"),
    consequence: consequence.replace("master", "server"),
  })),
  ({ inventory, topology }) =>
    machineAtEndpoint(inventory, clusterMachines(topology)) !== undefined ||
    knownValue(statedEndpoint(inventory))?.includes("/") === true,
);
