import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import type { NodeMachine, Topology } from "../../topology/model.ts";
import { MASTER } from "../../topology/placement.ts";
import { machinesOf, membersOf } from "../shared/roster.ts";
import { readComponents } from "./components.ts";
import { readDatastore } from "./datastore.ts";
import { apiEndpoint, ingressEndpoint } from "./endpoints.ts";
import { clusterFlags } from "./flags/flags.ts";
import { readFlows } from "./flows.ts";
import { rosterOf, serversOf } from "./groups.ts";
import { NO_CONTAINER, readMachines } from "./machines.ts";
import { readNetworks } from "./networks.ts";
import { AGENT_POOL } from "./nodes.ts";

const LABELS_ADDED_LATER = [
  "kubernetes.io/hostname",
  "kubernetes.io/arch",
  "beta.kubernetes.io/os",
  "beta.kubernetes.io/arch",
  "node.kubernetes.io/instance-type",
  "node-role.kubernetes.io/etcd",
  MASTER,
];

const clusterIn = memoise((inventory: Inventory): Omit<Topology, "release"> => {
  const roster = rosterOf(inventory);
  const flags = clusterFlags(inventory);
  const machines = readMachines(inventory);
  const nodes = [...machines.values()].filter((one): one is NodeMachine => one.node !== null);
  const placed = {
    nodes,
    components: readComponents(flags, nodes),
    unknowableLabels: LABELS_ADDED_LATER,
  };
  const site = {
    ...placed,
    datastore: readDatastore(inventory, machines),
    api: apiEndpoint(inventory, machinesOf(machines, serversOf(inventory))),
    ingress: ingressEndpoint(placed),
  };
  return {
    ...site,
    machines,
    members: membersOf(roster, machines),
    pools: [AGENT_POOL],
    spare: machinesOf(machines, roster.spare),
    unseen: roster.unseen,
    networks: readNetworks(flags),
    flows: readFlows(flags, site),
    containerized: NO_CONTAINER,
  };
});

export function buildTopology(inventory: Inventory, release: string): Topology {
  return { ...clusterIn(inventory), release };
}
