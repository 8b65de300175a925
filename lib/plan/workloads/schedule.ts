import type { PodPolicy } from "../../installers/installer.ts";
import { recogniseInstaller } from "../../installers/registry.ts";
import { groupBy } from "../../inventory/group-by.ts";
import { memoise } from "../../inventory/memoise.ts";
import type { Inventory, Location } from "../../inventory/model.ts";
import type { Context } from "../../rules/rule.ts";
import { byDefault, type Fact, knownValue, mapFact, unknown } from "../../topology/fact.ts";
import type { Machine, NodeMachine, Selector, Topology } from "../../topology/model.ts";
import type { PlacedComponent } from "../../topology/placed.ts";
import { parseLabels, selectorOf } from "../../topology/selector.ts";
import { type Demands, demandsOf, HOSTNAME, podTest } from "./demands.ts";
import { withKubeletLabels } from "./kubelet-labels.ts";
import { isWorkload, PROJECT_SELECTOR, titleOf, type Workload } from "./manifest.ts";
import { ADMITTED_ANYWHERE, placeAny } from "./place.ts";
import type { Located } from "./read-manifests.ts";
import { type Room, roomBySpread, roomsApart } from "./room.ts";
import { readingOf } from "./stored.ts";

/** One of the user's workloads, on one plan. */
export interface Scheduled {
  readonly workload: Workload;
  readonly location: Location;
  readonly demands: Demands;
  readonly component: PlacedComponent;
  /** What its project adds to its selector. */
  readonly project: Fact<Selector>;
  /** A node must meet one of these, which hold all that it asks of labels. */
  readonly selectors: readonly Fact<Selector>[];
  readonly rooms: readonly Room[];
}

export interface Schedule {
  /** The plan's, with the labels that only these workloads ask for. Its nodes may be copies. */
  readonly topology: Topology;
  readonly workloads: readonly Scheduled[];
}

/** Projects that the cluster or an add-on makes, with a selector that no inventory shows. */
const SYSTEM_PROJECT = /^(?:kube|openshift)(?:-|$)/;
const NOTHING = byDefault<Selector>([]);
const TODAY: PodPolicy = { kubernetes: Infinity };

const installerOf = memoise((inventory: Inventory) => recogniseInstaller(inventory));

export const scheduleOf: (context: Context) => Schedule = memoise((context: Context) => {
  const { objects } = readingOf(context.inventory.files);
  const policy = installerOf(context.inventory).podPolicy?.(context) ?? TODAY;
  const asked = objects.flatMap(({ manifest: workload, location }) =>
    isWorkload(workload)
      ? [{ workload, location, demands: demandsOf(workload, policy.kubernetes) }]
      : [],
  );
  const all = asked.map(({ demands }) => demands);
  const topology = withKubeletLabels(context.topology, all, policy);
  const projectOf = projectSelectors(topology, policy, objects);
  const byNamespace = groupBy(all, ({ namespace }) => namespace);
  const workloads = asked.map((one) => {
    const { namespace } = one.demands;
    const neighbours = byNamespace.get(namespace) ?? [];
    return schedule(topology, { ...one, project: projectOf(namespace) }, neighbours);
  });
  return { topology, workloads };
});

function projectSelectors(
  { components }: Topology,
  { projects }: PodPolicy,
  objects: readonly Located[],
): (namespace: string) => Fact<Selector> {
  if (!projects) return () => NOTHING;
  const usual = components.find(({ kind }) => kind === "workloads")?.selector ?? NOTHING;
  const annotated = new Map(
    objects.flatMap(({ manifest }) =>
      isWorkload(manifest)
        ? []
        : [[manifest.metadata.name, manifest.metadata.annotations[PROJECT_SELECTOR]] as const],
    ),
  );
  return (namespace) => {
    const annotation = annotated.get(namespace);
    if (annotation !== undefined) {
      const labels = parseLabels(annotation);
      return labels
        ? byDefault(selectorOf(labels))
        : unknown(`the selector of project ${namespace} is not of the form key=value`);
    }
    if (!projects.known) return projects;
    const installed = projects.value.get(namespace);
    if (installed) return mapFact(installed, selectorOf);
    if (!SYSTEM_PROJECT.test(namespace) || knownValue(usual)?.length === 0) return usual;
    return unknown(`project ${namespace} may have a selector of its own; give its Namespace too`);
  };
}

type Asked = Pick<Scheduled, "workload" | "location" | "demands" | "project">;

function schedule(cluster: Topology, asked: Asked, neighbours: readonly Demands[]): Scheduled {
  const { workload, demands, project } = asked;
  const { replicas, podLabels } = demands;
  // The scheduler passes over a node that lacks the label of any spread.
  const spreadKeys: Selector = demands.spreads
    .filter(({ topologyKey }) => topologyKey !== HOSTNAME)
    .map(({ topologyKey }) => ({ key: topologyKey, operator: "Exists", values: [] }));
  const selectors = demands.terms.map((term) =>
    mapFact(project, (added) => [...demands.selector, ...term, ...spreadKeys, ...added]),
  );
  const admission = { tolerations: byDefault(demands.tolerations), daemon: demands.passesCordon };
  const placement = placeAny(cluster, selectors, admission);

  const setting = { cluster, demands, placement };
  const spreads = demands.spreads.filter(({ labelSelector }) => podTest(labelSelector)(podLabels));
  const spreadRooms = spreads.map((spread) => {
    const eligible = placeAny(
      cluster,
      spread.nodeAffinityPolicy === "Ignore" ? [byDefault(spreadKeys)] : selectors,
      spread.nodeTaintsPolicy === "Honor" ? admission : ADMITTED_ANYWHERE,
    );
    const isCounted = podTest(spread.labelSelector);
    const others = neighbours.some(
      (other) => other !== demands && other.replicas !== 0 && isCounted(other.podLabels),
    );
    return roomBySpread(setting, spread, { eligible, others });
  });
  const rooms = [...roomsApart(setting), ...spreadRooms];

  const title = titleOf(workload);
  const component: PlacedComponent = {
    ...admission,
    id: title.replace(" ", "/").toLowerCase(),
    title,
    kind: "service",
    enabled: byDefault(true),
    selector: selectors[0] ?? NOTHING,
    selectorVariables: [],
    replicas: replicas === null ? "every-node" : byDefault(replicas),
    onePerNode: demands.bindsHostPort || demands.apartBy.includes(HOSTNAME),
    hostPorts: demands.hostPorts,
    storage: null,
    whenUnplaced:
      replicas === null ? "It is created, but gets no pod." : "None of its pods ever runs.",
    optional: replicas === null,
    placement,
    stays: workload.kind === "StatefulSet",
    quotas: rooms.flatMap(({ quota }) => quota ?? []),
  };
  return { ...asked, component, selectors, rooms };
}

/** Those that are scaled to nothing need no node. */
export function runningWorkloads(context: Context): Scheduled[] {
  return scheduleOf(context).workloads.filter(({ demands }) => demands.replicas !== 0);
}

/** The plan's cluster with the user's workloads among its components. */
export const inhabitedTopology: (context: Context) => Topology = memoise((context: Context) => {
  const { topology } = context;
  const nodes = new Map(topology.nodes.map((node) => [node.name, node]));
  // Hosts are compared by identity, and so are lists of them.
  const own = memoise((copies: readonly Machine[]): NodeMachine[] =>
    copies.flatMap(({ name }) => nodes.get(name) ?? []),
  );
  const added = runningWorkloads(context).map(({ component }): PlacedComponent => {
    const { fits, maybe, barred, doubt } = component.placement;
    return {
      ...component,
      placement: { fits: own(fits), maybe: own(maybe), barred: own(barred), doubt },
      quotas: component.quotas.map(({ domains, each }) => ({
        domains: domains?.map(own) ?? null,
        each,
      })),
    };
  });
  return { ...topology, components: [...topology.components, ...added] };
});
