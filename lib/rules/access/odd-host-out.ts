import { groupBy } from "../../inventory/group-by.ts";
import type { Definition, Host, Inventory } from "../../inventory/model.ts";
import { hostOwner } from "../../inventory/owners.ts";
import type { Fix } from "../../topology/finding.ts";
import { clusterMachines, namesOf } from "../machines.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Context, Fault, Rule } from "../rule.ts";

/** With fewer peers, a difference is as likely to be meant. Connection settings seldom are. */
const FEWEST_PEERS = { connection: 2, other: 3 } as const;

export const oddHostOut: Rule = {
  id: "odd-host-out",
  title: "A host lacks what all its peers set",
  why: "When every other host with the same roles sets a variable on its own line, the one that does not was usually added in haste.",
  remedy: "Set the variable on that host too, or move a shared value to the group.",
  sources: ["github.com/openshift/openshift-ansible/issues/8799"],
  releaseBlind: true,
  *check(context): Outcomes {
    const { inventory } = context;
    for (const peers of peerGroupsOf(context)) {
      const own = peers.map((host) => inventory.ownDefinitions(host));
      // What all but one host set, one of the first two sets.
      for (const name of new Set(namesOf(own.slice(0, 2).flat()))) {
        const fewest = FEWEST_PEERS[name.startsWith("ansible_") ? "connection" : "other"];
        const named = (definition: Definition): boolean => definition.name === name;
        const lacks = (definitions: readonly Definition[]): boolean => !definitions.some(named);
        const index = peers.length > fewest ? own.findIndex(lacks) : -1;
        const odd = peers[index];
        if (!odd || own.findLastIndex(lacks) !== index || isExcused(inventory, odd, name)) continue;
        if (hasOtherJob(context, peers, odd)) continue;
        yield describe(
          inventory,
          odd,
          name,
          own.flatMap((all) => all.findLast(named) ?? []),
        );
      }
    }
  },
};

function peerGroupsOf({ inventory, topology }: Context): Host[][] {
  const alike = groupBy(clusterMachines(topology), ({ roles }) =>
    roles.length > 1 ? roles.join() : roles[0],
  );
  return [...alike.values()].map((machines) =>
    machines.map(({ name }) => inventory.hosts.get(name)).filter((host) => host !== undefined),
  );
}

/** It inherits a value, or is the machine that runs Ansible, which needs no account or address. */
function isExcused(inventory: Inventory, host: Host, name: string): boolean {
  const local = inventory.lookup(host, "ansible_connection")?.value === "local";
  return inventory.lookup(host, name) !== undefined || (local && name.startsWith("ansible_"));
}

/** The others are all in a group, such as one for storage, that it was left out of on purpose. */
function hasOtherJob(
  { inventory, roleGroups }: Context,
  peers: readonly Host[],
  odd: Host,
): boolean {
  const others = peers.filter((host) => host !== odd);
  return (others[0]?.groups ?? []).some(
    (group) =>
      !Object.values(roleGroups).includes(group.name) &&
      inventory.pathTo(odd, group.name) === null &&
      others.every(({ groups }) => groups.includes(group)),
  );
}

function describe(
  inventory: Inventory,
  odd: Host,
  name: string,
  definitions: readonly Definition[],
): Fault {
  return {
    subject: `${name}:${odd.name}`,
    severity: "warning",
    message: `${odd.name} does not set ${name}, as all ${definitions.length} other hosts with its roles do.`,
    consequence: "It gets the default, and so differs from its peers.",
    hosts: [odd.name],
    variables: [name],
    fixes: copyFromPeers(inventory, odd, definitions),
  };
}

function copyFromPeers(
  inventory: Inventory,
  host: Host,
  definitions: readonly Definition[],
): Fix[] {
  const [first] = definitions;
  if (!first || definitions.some(({ written }) => written !== first.written)) return [];
  const peer = inventory.hosts.get(first.owner.name);
  if (!peer || inventory.resolve(peer, first.name)?.secret) return [];
  const target = [hostOwner(host.name)];
  return [
    {
      title: `Give ${host.name} the same value`,
      commands: [{ type: "set-variable", target, name: first.name, value: first.value }],
    },
  ];
}
