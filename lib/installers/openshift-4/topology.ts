import type { Inventory } from "../../inventory/model.ts";
import { machinesIn } from "../../topology/members.ts";
import type { NodeMachine, Topology } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";
import { machinesOf, membersOf } from "../shared/roster.ts";
import { clusterOf } from "./cluster.ts";
import { registriesOf, routerOf, workloads } from "./components.ts";
import { apiEndpoint, ingressEndpoint } from "./endpoints.ts";
import { readFlows } from "./flows.ts";
import { rosterOf } from "./groups.ts";
import { containerized, readMachines } from "./machines.ts";
import { readNetworks } from "./networks.ts";
import { WORKER_POOL } from "./nodes.ts";

const UNKNOWABLE_LABELS = ["kubernetes.io/hostname"];

export function buildTopology(inventory: Inventory, release: string): Topology {
  const cluster = clusterOf(inventory);
  const roster = rosterOf(inventory);
  const machines = readMachines(inventory, release);
  const members = membersOf(roster, machines);
  const masters = machinesIn({ members }, "master");
  const nodes = [...new Set([...masters, ...machinesIn({ members }, "node")])].filter(
    (machine): machine is NodeMachine => machine.node !== null,
  );
  const router = routerOf(cluster);
  const { fits, maybe } = placementOf({ nodes, unknowableLabels: UNKNOWABLE_LABELS }, router);
  const api = apiEndpoint(cluster, masters);
  return {
    release,
    machines,
    members,
    nodes,
    pools: [WORKER_POOL],
    spare: machinesOf(machines, roster.spare),
    unseen: roster.unseen,
    datastore: { kind: "etcd", members: masters },
    api,
    ingress: ingressEndpoint(cluster, [...fits, ...maybe]),
    components: [router, ...registriesOf(cluster), workloads()],
    networks: readNetworks(cluster),
    flows: readFlows(api.kind),
    containerized: containerized(),
    unknowableLabels: UNKNOWABLE_LABELS,
  };
}
