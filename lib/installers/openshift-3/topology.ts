import type { Inventory } from "../../inventory/model.ts";
import { knownValue } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Datastore, Machine, NodeMachine, Topology } from "../../topology/model.ts";
import type { Variables } from "../../topology/variables.ts";
import { clusterVariables, machinesOf, membersOf } from "../shared/roster.ts";
import { registry, routers } from "./components/hosted.ts";
import { logging, metrics, monitoring } from "./components/observability.ts";
import { consoles, housekeeping, serviceCatalog, workloads } from "./components/platform.ts";
import type { Site } from "./components/spec.ts";
import { CONTAINERIZED, whyUnavailable } from "./containerized.ts";
import { apiEndpoint, ingressEndpoint } from "./endpoints.ts";
import { readFlows } from "./flows.ts";
import { CLUSTER_GROUP, clusterOf, rosterOf } from "./groups.ts";
import { readMachines } from "./machines.ts";
import { readNetworks } from "./networks.ts";
import { readNodes } from "./nodes.ts";
import { atMost } from "./releases.ts";

const COMPONENT_READERS = [
  routers,
  registry,
  workloads,
  consoles,
  serviceCatalog,
  monitoring,
  metrics,
  logging,
  housekeeping,
];

export function buildTopology(inventory: Inventory, release: string): Topology {
  const cluster = clusterOf(inventory);
  const roster = rosterOf(inventory);
  const { facts, pools } = readNodes(inventory, release);
  const machines = readMachines(inventory, release, facts);
  const members = membersOf(roster, machines);
  const nodes = machinesIn({ members }, "node").filter(isNode);
  const unknowableLabels = labelsAddedLater(cluster);
  const site: Site = { cluster, release, machines, members, nodes, unknowableLabels };
  const components = COMPONENT_READERS.flatMap((read) => read(site)).filter(
    ({ enabled }) => knownValue(enabled) !== false,
  );
  const api = apiEndpoint(site);
  const ingress = ingressEndpoint(site, components);
  return {
    release,
    machines,
    members,
    nodes,
    pools,
    spare: machinesOf(machines, roster.spare),
    unseen: roster.unseen,
    datastore: datastoreOf(site),
    api,
    ingress,
    components,
    networks: readNetworks(cluster, release),
    flows: readFlows(site, api, ingress),
    containerized: {
      value: clusterVariables(inventory, undefined, CLUSTER_GROUP).flag(CONTAINERIZED, false),
      unavailable: whyUnavailable(cluster, release, []),
    },
    unknowableLabels,
  };
}

function isNode(machine: Machine): machine is NodeMachine {
  return machine.node !== null;
}

function labelsAddedLater(cluster: Variables): string[] {
  const byKubelet = ["kubernetes.io/hostname", "beta.kubernetes.io/os", "beta.kubernetes.io/arch"];
  if (!cluster.has("openshift_cloudprovider_kind")) return byKubelet;
  return [
    ...byKubelet,
    "beta.kubernetes.io/instance-type",
    "failure-domain.beta.kubernetes.io/region",
    "failure-domain.beta.kubernetes.io/zone",
  ];
}

function datastoreOf({ cluster, release, members }: Site): Datastore {
  if (members.etcd.length > 0) {
    return { kind: "etcd", members: machinesIn({ members }, "etcd") };
  }
  const insists = cluster.flag("openshift_master_unsupported_embedded_etcd", false);
  return atMost(release, "3.6") || (release === "3.7" && knownValue(insists) !== false)
    ? { kind: "embedded", members: machinesIn({ members }, "master") }
    : { kind: "missing", members: [] };
}
