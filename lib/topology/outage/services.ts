import { memoise } from "../../inventory/memoise.ts";
import type { Component, Topology } from "../model.ts";
import { isPlaced, placementIn } from "../placed.ts";
import { apiService, endpointAssumptions, endpointQuorums, etcdService } from "./control-plane.ts";
import { fixed, overlap, type Pods, type Service, type Services } from "./service.ts";
import { storageServices } from "./storage.ts";

/** etcd, api, router, registry and storage come first, whether or not the plan has them. */
export const servicesOf = memoise((topology: Topology): Services => {
  const etcd = etcdService(topology);
  const api = apiService(topology, etcd);
  const stores = storageServices(topology.components);
  const ofKind = (...kinds: readonly Component["kind"][]): Service[] =>
    topology.components
      .filter(({ kind }) => kinds.includes(kind))
      .map((component) => componentService(topology, component, stores.get(component)));
  return {
    api,
    all: [
      etcd,
      api,
      ...underKey("router", ofKind("router")),
      ...underKey("registry", ofKind("registry")),
      ...underKey("storage", [...new Set(stores.values())]),
      ...ofKind("workloads", "service"),
    ],
  };
});

/** Makes sure that the key answers: for the only such service, or for all of them summed up. */
function underKey(id: string, services: readonly Service[]): readonly Service[] {
  const [only] = services;
  if (!only) {
    return [{ id, title: id, absent: true, fixed: fixed("unknown", "the plan sets up none") }];
  }
  if (services.some((service) => service.id === id)) return services;
  return [{ id, title: `${id} as a whole`, parts: services }, ...services];
}

function componentService(topology: Topology, component: Component, store?: Service): Service {
  const { id, title, kind, enabled, optional } = component;
  if (!enabled.known) return { id, title, fixed: fixed("unknown", enabled.reason) };
  if (topology.unseen.includes("node")) {
    return { id, title, fixed: fixed("unknown", "a dynamic inventory may supply its nodes") };
  }
  const pods = podsOf(topology, component);
  const assumptions = podAssumptions(component, pods);
  const service = { id, title, optional, pods, dependencies: store ? [store] : [], assumptions };
  if (kind !== "router") return service;
  const { ingress } = topology;
  return {
    ...service,
    // Clients that come directly reach the router's own nodes, which its pods already count.
    quorums: ingress.kind === "direct" ? [] : endpointQuorums(ingress, "node"),
    assumptions: [...assumptions, ...endpointAssumptions(ingress)],
  };
}

function podsOf(topology: Topology, component: Component): Pods {
  const { fits, maybe, doubt } = placementIn(topology, component);
  let blocked = 0;
  for (const rival of topology.components) {
    if (rival === component) continue;
    if (!rival.hostPorts.some((port) => component.hostPorts.includes(port))) continue;
    const theirs = placementIn(topology, rival);
    const shared = overlap(fits, theirs.fits) + overlap(fits, theirs.maybe);
    blocked += Math.min(shared, replicaRange(rival)[1]);
  }
  const replicas = replicaRange(component);
  const own = isPlaced(component) && { stays: component.stays, quotas: component.quotas };
  return { nodes: fits, maybe, doubt: doubt ?? "", replicas, blocked, ...own };
}

function replicaRange({ replicas }: Component): Pods["replicas"] {
  if (replicas === "every-node") return [Infinity, Infinity];
  if (!replicas.known) return [1, Infinity];
  const asked = Math.max(0, Math.floor(replicas.value));
  return [asked, asked];
}

function podAssumptions({ kind, storage }: Component, pods: Pods): string[] {
  const { nodes, maybe, replicas, stays } = pods;
  const [fewest, most] = replicas;
  const candidates = nodes.length + maybe.length;
  if (fewest === 0 || fewest >= candidates) return [];
  const which = most === 1 ? "The lone pod" : "The pods, one to a node,";
  const moving = stays ? "cannot leave a lost one" : "can move among them while the API serves";
  return [
    `${which} may be on any of ${candidates} nodes, and ${moving}.`,
    ...(kind === "registry" && !storage
      ? ["It has no storage, so a pod that moves loses its images."]
      : []),
  ];
}
