import { missingFrom } from "../../inventory/collections.ts";
import { clusterMachines, namesOf } from "../../rules/machines.ts";
import type { Context } from "../../rules/rule.ts";
import { shownValue } from "../../topology/fact.ts";
import type { Labels, Machine, Topology } from "../../topology/model.ts";
import { byRole, type Role } from "../../topology/roles.ts";
import { Variables } from "../../topology/variables.ts";
import { agree, listOf } from "../../topology/wording.ts";
import { type Identity, matchHosts } from "./match-hosts.ts";
import type { ClusterNode } from "./node-list.ts";

export interface InstalledHost {
  /** The name by which the cluster knows it. */
  readonly nodeName: string;
  /** These two are undefined where they cannot be known. */
  readonly labels: Labels | undefined;
  readonly schedulable: boolean | undefined;
  /** As the deployed inventory describes it. */
  readonly machine?: Machine;
}

/** What runs today. A host that the plan has too goes by the plan's name. */
export interface Installed {
  readonly members: Readonly<Record<Role, readonly string[]>>;
  readonly hosts: ReadonlyMap<string, InstalledHost>;
  /** What the baseline cannot tell, and is taken for granted. Full sentences. */
  readonly assumptions: readonly string[];
}

const EMPTY_LIST =
  "The node list is empty. The client also prints an empty one when it cannot reach the cluster, so be sure that nothing runs.";
const MASTER_LABELS = ["node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"];

export function installedByInventory(deployed: Context, planned: Context): Installed {
  const machines = clusterMachines(deployed.topology);
  const matches = matchHosts(identities(deployed, machines), plannedIdentities(planned));
  const nameOf = ({ name }: Machine): string => matches.get(name) ?? name;
  const members = byRole((role) => {
    // A scale-up group was run if the plan has since emptied it, and is still to run if not.
    const waiting = joiningIn(planned.topology, role);
    return deployed.topology.members[role]
      .filter(({ machine, joining }) => !(joining && waiting.has(nameOf(machine))))
      .map(({ machine }) => nameOf(machine));
  });
  const hosts = machines.map((machine): [string, InstalledHost] => [
    nameOf(machine),
    {
      nodeName: nodeNameOf(machine),
      labels: shownValue(machine.node?.labels),
      schedulable: shownValue(machine.node?.schedulable),
      machine,
    },
  ]);
  return { members, hosts: new Map(hosts), assumptions: describeMatches(matches) };
}

/** With null for a list, nothing is installed. */
export function installedByNodes(list: readonly ClusterNode[] | null, planned: Context): Installed {
  const nodes = list ?? [];
  const { topology } = planned;
  const matches = matchHosts(
    nodes.map(({ name, addresses }) => ({ name, aliases: () => addresses })),
    plannedIdentities(planned),
  );
  const hosts = new Map(
    nodes.map(({ name, labels, schedulable }): [string, InstalledHost] => [
      matches.get(name) ?? name,
      { nodeName: name, labels: new Map(labels), schedulable },
    ]),
  );
  const anyRuns = topology.nodes.some(({ name }) => hosts.has(name));
  const masters = anyRuns ? masterMembers(topology, hosts) : [];
  const members = byRole((role) => {
    if (role === "node") return nodeMembers(topology, hosts, new Set(masters));
    if (role === "master" || !anyRuns) return masters;
    const planned = unseenMembers(topology, role, hosts);
    return role === "etcd" ? [...planned, ...formerMembers(topology, masters, planned)] : planned;
  });
  const assumptions = [
    ...(list?.length === 0 ? [EMPTY_LIST] : []),
    ...describeMatches(matches),
    ...describeUnseen(topology, members),
  ];
  return { members, hosts, assumptions };
}

export function nodeNameOf({ name, hostname }: Machine): string {
  return (shownValue(hostname) ?? name).toLowerCase();
}

/** Some installers register masters as nodes without giving them the node role. */
function nodeMembers(
  { machines }: Topology,
  hosts: Installed["hosts"],
  masters: ReadonlySet<string>,
): string[] {
  return [...hosts.keys()].filter((name) => {
    const machine = machines.get(name);
    return !masters.has(name) || !machine?.node || machine.roles.includes("node");
  });
}

function masterMembers(topology: Topology, hosts: Installed["hosts"]): string[] {
  const labelled = new Set(
    [...hosts]
      .filter(([, { labels }]) => MASTER_LABELS.some((key) => labels?.has(key)))
      .map(([name]) => name),
  );
  // Older releases label no master, so there only the plan tells which nodes are.
  const runs = labelled.size > 0 ? labelled : hosts;
  const planned = topology.members.master
    .filter(({ machine, joining }) => (machine.node ? runs.has(machine.name) : !joining))
    .map(({ machine }) => machine.name);
  return [...new Set([...planned, ...labelled])];
}

/** No node list shows these roles. Only etcd on a host that is itself new is taken to be new. */
function unseenMembers(topology: Topology, role: Role, hosts: Installed["hosts"]): string[] {
  const listed = topology.members[role].flatMap(({ machine, joining }) => (joining ? [] : machine));
  const running = listed.filter(({ name, node }) => !node || hosts.has(name));
  return namesOf(role === "etcd" && running.length > 0 ? running : listed);
}

/** Where the masters that stay all run etcd, those that leave do too, and must be removed from it. */
function formerMembers(
  { machines }: Topology,
  masters: readonly string[],
  etcd: readonly string[],
): string[] {
  const staying = masters.filter((name) => machines.get(name)?.roles.includes("master"));
  const isStacked = staying.length > 0 && missingFrom(etcd, staying).length === 0;
  return isStacked ? missingFrom(etcd, masters) : [];
}

function joiningIn({ members }: Topology, role: Role): Set<string> {
  return new Set(members[role].flatMap(({ machine, joining }) => (joining ? machine.name : [])));
}

function plannedIdentities(planned: Context): Identity[] {
  return identities(planned, [...planned.topology.machines.values()]);
}

function identities({ inventory }: Context, machines: readonly Machine[]): Identity[] {
  return machines.map(({ name, hostname, address, publicHostname, publicAddress }) => ({
    name,
    aliases(): string[] {
      const host = inventory.hosts.get(name);
      const connection = host && new Variables(inventory, host).text("ansible_host");
      const facts = [hostname, address, publicHostname, publicAddress, connection];
      return facts.flatMap((fact) => shownValue(fact) ?? []);
    },
  }));
}

function describeMatches(matches: ReadonlyMap<string, string>): string[] {
  const pairs = [...matches]
    .filter(([installed, planned]) => installed !== planned)
    .map(([installed, planned]) => `${planned} (installed as ${installed})`);
  return pairs.length > 0 ? [`Matched by another name or by address: ${listOf(pairs)}.`] : [];
}

function describeUnseen({ machines }: Topology, members: Installed["members"]): string[] {
  const unseen = [...new Set([...members.lb, ...members.etcd, ...members.nfs])];
  const masters = members.master.filter((name) => machines.get(name)?.node === null);
  const former = members.etcd.filter((name) => !machines.get(name)?.roles.includes("etcd"));
  const hosts = missingFrom(former, [...new Set([...masters, ...unseen])]);
  if (hosts.length === 0) return [];
  return [
    `A node list shows no etcd, lb or nfs role, and no host that is not a node. ${listOf(hosts)} ${agree(hosts, "is", "are")} taken to run as planned; give the deployed inventory to be sure.`,
    ...(former.length > 0
      ? [
          `${listOf(former)} ${agree(former, "is", "are")} taken to run etcd, as the other masters do.`,
        ]
      : []),
  ];
}
