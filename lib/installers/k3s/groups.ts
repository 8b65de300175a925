import { memoise } from "../../inventory/memoise.ts";
import type { Host, Inventory } from "../../inventory/model.ts";
import { clusterVariables, type Layout, readRoster } from "../shared/roster.ts";

export const CLUSTER = "k3s_cluster";
export const SERVERS = "server";
export const AGENTS = "agent";

/** Each spelling of the servers' group that is in use, with the agents' group that goes with it. */
const SPELLINGS = new Map([
  [SERVERS, AGENTS],
  ["master", "node"],
  ["k3s_server", "k3s_agent"],
  ["k3s_servers", "k3s_agents"],
  ["k3s_master", "k3s_node"],
  ["k3s_masters", "k3s_workers"],
  ["servers", "agents"],
  ["masters", "nodes"],
  ["control_plane", "workers"],
]);
const SERVER_NAMES = [...SPELLINGS.keys()];
const AGENT_NAMES = [...SPELLINGS.values(), "k3s_nodes", "k3s_worker", "worker"];

function layoutWith({ master, node }: Groups): Layout {
  return { groups: { lb: [], master: [master], etcd: [], nfs: [], node: [node] }, parent: CLUSTER };
}

export interface Groups {
  readonly master: string;
  readonly node: string;
}

/** The groups that the files mean as servers and agents, whether or not a playbook reads them. */
export const groupsOf = memoise((inventory: Inventory): Groups => {
  const master =
    namedBy(inventory, "server_group", "group_name_master") ??
    SERVER_NAMES.find((name) => isMeant(inventory, name, new Set())) ??
    SERVER_NAMES.find((name) => inventory.groups.has(name)) ??
    SERVERS;
  const usual = SPELLINGS.get(master) ?? AGENTS;
  const servers = new Set(inventory.members(master));
  const node =
    namedBy(inventory, "agent_group") ??
    (inventory.members(usual).length > 0 ? usual : undefined) ??
    AGENT_NAMES.find((name) => isMeant(inventory, name, servers)) ??
    usual;
  return { master, node };
});

export function namedBy(inventory: Inventory, ...variables: string[]): string | undefined {
  return variables
    .map((name) => inventory.definitions.get(name)?.at(-1)?.value)
    .find((value): value is string => typeof value === "string" && inventory.groups.has(value));
}

/** Other spellings are common words, so a group outside the cluster's may serve another purpose. */
function isMeant(inventory: Inventory, group: string, taken: ReadonlySet<Host>): boolean {
  const hosts = inventory.members(group).filter((host) => !taken.has(host));
  const anywhere = group === SERVERS || inventory.members(CLUSTER).length === 0;
  return hosts.some((host) => anywhere || inventory.pathTo(host, CLUSTER));
}

export const layoutOf = memoise((inventory: Inventory): Layout => layoutWith(groupsOf(inventory)));

export const rosterOf = memoise((inventory: Inventory) =>
  readRoster(inventory, layoutOf(inventory)),
);

export const serversOf = memoise((inventory: Inventory): readonly Host[] =>
  rosterOf(inventory).seats.master.map(({ host }) => host),
);

/** A host in both groups counts as a server, which is installed first. */
const agentsOf = memoise((inventory: Inventory): readonly Host[] =>
  rosterOf(inventory)
    .seats.node.map(({ host }) => host)
    .filter((host) => !isServer(inventory, host)),
);

export const membersOfCluster = memoise((inventory: Inventory): readonly Host[] => [
  ...serversOf(inventory),
  ...agentsOf(inventory),
]);

export function isServer(inventory: Inventory, host: Host): boolean {
  return rosterOf(inventory).rolesOf(host).includes("master");
}

export const clusterOf = memoise((inventory: Inventory) =>
  clusterVariables(inventory, serversOf(inventory)[0], CLUSTER),
);
