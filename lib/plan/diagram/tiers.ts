import { shownValue } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Component, Endpoint, Machine, Topology } from "../../topology/model.ts";
import type { Outage, Status } from "../../topology/outage/model.ts";
import { placementOf } from "../../topology/placement.ts";
import type { Role } from "../../topology/roles.ts";
import { count, listOf } from "../../topology/wording.ts";

/** One row of the diagram. */
export interface Tier {
  readonly title: string;
  readonly role: Role;
  readonly details: readonly string[];
  readonly status: Status | null;
  readonly causes: readonly string[];
  readonly hosts: readonly Machine[];
  /** Shown where it has no hosts. */
  readonly note: string;
  /** Written on the arrow that leads to it. */
  readonly via: string;
}

type State = Pick<Tier, "status" | "causes">;

const NO_STATE: State = { status: null, causes: [] };

/** The two paths that clients take: to the API, and to applications. */
export function tiersOf(topology: Topology, outage: Outage): readonly (readonly Tier[])[] {
  const state = (id: string | undefined): State => {
    const service = outage.services.find((each) => each.id === id && !each.absent);
    if (!service) return NO_STATE;
    return { status: service.status, causes: service.status === "up" ? [] : service.causes };
  };
  const off = new Set(outage.off);
  const { api, ingress, components } = topology;
  const ofKind = (wanted: Component["kind"]): Component[] =>
    components.filter(({ kind }) => kind === wanted);
  const masters = machinesIn(topology, "master");
  const [routers, registries, workloads] = [
    ofKind("router"),
    ofKind("registry"),
    ofKind("workloads"),
  ];
  const domain = shownValue(ingress.hostname);
  const ingressNames = domain ? [`*.${domain}`] : [];

  const apiPath = behind(api, "API endpoint", namesOf(api), off, {
    title: "API",
    role: "master",
    details: [count(masters.length, "master")],
    ...state("api"),
    hosts: masters,
    note: "No master",
    via: "",
  });
  const routing =
    routers.length > 0
      ? behind(
          ingress,
          "Ingress",
          ingressNames,
          off,
          podTier(topology, "Routers", routers, state("router")),
        )
      : [];
  const shown = new Set([...masters, ...nodesOf(topology, routers)]);
  const working = new Set(nodesOf(topology, workloads));
  const nodes = topology.nodes.filter((node) => working.has(node) || !shown.has(node));
  return [
    [...apiPath, { ...datastoreTier(topology), ...state("etcd") }],
    [
      ...routing,
      {
        title: "Nodes",
        role: "node",
        details: [
          workloads.length > 0 ? `${working.size} for users' pods` : count(nodes.length, "node"),
        ],
        ...state(workloads[0]?.id),
        hosts: nodes,
        note: "No other node",
        via: routers.length > 0 ? "routes" : "",
      },
      ...(registries.length > 0
        ? [{ ...podTier(topology, "Registry", registries, state("registry")), via: "images" }]
        : []),
      ...storageTier(topology, state("storage")),
    ],
  ];
}

function namesOf({ hostname, publicHostname }: Endpoint): string[] {
  return [...new Set([hostname, publicHostname].flatMap((name) => shownValue(name) ?? []))];
}

/** The tier, after a row for whatever balances over it. */
function behind(
  { kind, hosts, address, ports }: Endpoint,
  title: string,
  names: readonly string[],
  off: ReadonlySet<string>,
  tier: Tier,
): Tier[] {
  const open = ports.filter(({ internal }) => !internal);
  const via = [...new Set(open.flatMap(({ port }) => shownValue(port) ?? []))].join(", ");
  if (kind === "direct") return [{ ...tier, details: [...tier.details, ...names], via }];
  const at = shownValue(address) ? ` at ${shownValue(address)}` : "";
  const note = {
    "lb-hosts": "No lb host",
    "local-proxy": "A proxy on each node. Outside clients use one master",
    vip: `A virtual IP${at}, held by one of ${count(hosts.length, "host")}`,
    outside: `A load balancer outside the plan${at}`,
  }[kind];
  const balancers = kind === "lb-hosts" ? hosts : [];
  const details = [
    ...(balancers.length > 0 ? [count(balancers.length, "load balancer")] : []),
    ...names,
  ];
  const lost = balancers.filter(({ name }) => off.has(name)).length;
  const serving = lost === 0 ? "up" : "degraded";
  const status = balancers.length === 0 ? null : lost === balancers.length ? "down" : serving;
  return [{ title, role: "lb", details, status, causes: [], hosts: balancers, note, via }, tier];
}

function datastoreTier({ datastore: { kind, members } }: Topology): Omit<Tier, keyof State> {
  const detail = {
    etcd: count(members.length, "member"),
    embedded: "Embedded in each master",
    external: "External",
    missing: "Missing",
  }[kind];
  const note = kind === "external" ? "A datastore outside the plan" : "No etcd host";
  const title = kind === "etcd" || kind === "missing" ? "etcd" : "Datastore";
  return { title, role: "etcd", details: [detail], hosts: members, note, via: "state" };
}

function nodesOf(topology: Topology, components: readonly Component[]): Machine[] {
  const placements = components.map((component) => placementOf(topology, component));
  return [...new Set(placements.flatMap(({ fits, maybe }) => [...fits, ...maybe]))];
}

function podTier(
  topology: Topology,
  title: string,
  components: readonly Component[],
  state: State,
): Tier {
  const hosts = nodesOf(topology, components);
  const replicas = components[0]?.replicas;
  const asked = replicas === "every-node" ? undefined : shownValue(replicas);
  const pods = asked === undefined ? "Pods" : count(asked, "replica");
  const what = components.length > 1 ? count(components.length, "shard") : pods;
  const details = [`${what}, ${count(hosts.length, "eligible node")}`];
  return { title, role: "node", details, ...state, hosts, note: "No node can run it", via: "" };
}

function storageTier({ components, members }: Topology, state: State): Tier[] {
  const stores = components.flatMap(({ storage }) => storage ?? []);
  const nfs = machinesIn({ members }, "nfs");
  const hosts = [...new Set([...stores.flatMap((store) => store.hosts), ...nfs])];
  if (stores.length + hosts.length === 0) return [];
  const kinds = [...new Set(stores.flatMap(({ kind }) => shownValue(kind) ?? []))];
  const details = [stores.length > 0 ? listOf(kinds) : "No component uses it"];
  const note = "Storage outside the plan";
  return [{ title: "Storage", role: "nfs", details, ...state, hosts, note, via: "volumes" }];
}
