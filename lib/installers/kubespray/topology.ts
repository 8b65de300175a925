import { remember } from "../../inventory/collections.ts";
import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import { knownValue } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Datastore, NodeMachine, Topology } from "../../topology/model.ts";
import { CONTROL_PLANE, MASTER } from "../../topology/placement.ts";
import { ZONE_LABEL } from "../shared/kubernetes.ts";
import { machinesOf, membersOf } from "../shared/roster.ts";
import { readComponents } from "./components.ts";
import { apiEndpoint, ingressEndpoint } from "./endpoints.ts";
import { containerizedEtcd, etcdType } from "./etcd.ts";
import { readFlows } from "./flows.ts";
import { clusterOf, rosterOf } from "./groups.ts";
import { readMachines } from "./machines.ts";
import { readNetworks } from "./networks.ts";
import { masterKey, WORKER_POOL } from "./nodes.ts";
import { Options } from "./options.ts";
import { within } from "./releases.ts";

type Hosts = Pick<Topology, "machines" | "members" | "nodes" | "spare" | "containerized">;

const hostsByVariant = memoise<Inventory, Map<string, Hosts>>(() => new Map());

/** Releases differ in little that concerns a host, so most share the work for each. */
function hostsOf(inventory: Inventory, release: string): Hosts {
  const containerized = containerizedEtcd(inventory, release);
  const taintKey = masterKey(release);
  const variant = `${taintKey} ${knownValue(containerized.value)} ${containerized.unavailable}`;
  return remember(hostsByVariant(inventory), variant, () => {
    const roster = rosterOf(inventory);
    const machines = readMachines(inventory, taintKey, containerized);
    return {
      machines,
      members: membersOf(roster, machines),
      nodes: [...machines.values()].filter((one): one is NodeMachine => one.node !== null),
      spare: machinesOf(machines, roster.spare),
      containerized,
    };
  });
}

export function buildTopology(inventory: Inventory, release: string): Topology {
  const options = new Options(clusterOf(inventory), release);
  const hosts = hostsOf(inventory, release);
  const placed = {
    ...hosts,
    components: readComponents(options, hosts),
    unknowableLabels: labelsAddedLater(options),
  };
  const site = {
    ...placed,
    datastore: datastoreOf(inventory, release, hosts),
    api: apiEndpoint(options, machinesIn(hosts, "master")),
    ingress: ingressEndpoint(options, placed),
  };
  return {
    ...site,
    release,
    pools: [WORKER_POOL],
    unseen: rosterOf(inventory).unseen,
    networks: readNetworks(options),
    flows: readFlows(options, site),
  };
}

function labelsAddedLater(options: Options): string[] {
  const { release } = options;
  const cloud = knownValue(options.text("cloud_provider")) !== "";
  return [
    "kubernetes.io/arch",
    "beta.kubernetes.io/os",
    "beta.kubernetes.io/arch",
    // Which role labels an older node gets depends on its version of Kubernetes.
    ...(within(release, [8, 22]) ? [MASTER, CONTROL_PLANE] : []),
    ...(within(release, [8, 12]) ? ["node-role.kubernetes.io/node"] : []),
    ...(knownValue(options.flag("nvidia_accelerator_enabled")) ? ["nvidia.com/gpu"] : []),
    ...(cloud
      ? [ZONE_LABEL, "topology.kubernetes.io/region", "node.kubernetes.io/instance-type"]
      : []),
  ];
}

/** kubeadm runs a member on every control plane host, whatever the etcd group says. */
function datastoreOf(inventory: Inventory, release: string, { members }: Hosts): Datastore {
  const type = etcdType(inventory, release);
  const stacked = type.known ? type.value === "kubeadm" : members.etcd.length === 0;
  const machines = machinesIn({ members }, stacked ? "master" : "etcd");
  return { kind: machines.length > 0 ? "etcd" : "missing", members: machines };
}
