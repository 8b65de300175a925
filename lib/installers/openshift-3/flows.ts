import { knownValue } from "../../topology/fact.ts";
import type { Endpoint, Flow, HostSet, Party } from "../../topology/model.ts";
import { tcp, udp } from "../shared/flows.ts";
import { machinesOf } from "../shared/roster.ts";
import type { Site } from "./components/spec.ts";
import { usesOwnSdn } from "./networks.ts";
import { atLeast } from "./releases.ts";

export function readFlows(site: Site, api: Endpoint, ingress: Endpoint): Flow[] {
  const { cluster, members, release } = site;
  const dns = atLeast(release, "3.2") ? "8053" : "53";
  return [
    tcp("ansible", "cluster", "22", "SSH, for the installer"),
    ...apiFlows(site, api),
    tcp("node", "master", dns, "Cluster DNS"),
    udp("node", "master", dns, "Cluster DNS"),
    ...(members.etcd.length > 0 ? [tcp("master", "etcd", "2379", "etcd clients")] : []),
    ...(members.etcd.length > 1 ? [tcp("etcd", "etcd", "2380", "etcd peers")] : []),
    tcp("master", "node", "10250", "Kubelet: logs, exec and metrics"),
    ...(usesOwnSdn(cluster) ? [udp("node", "node", "4789", "Pod network (VXLAN)")] : []),
    ...routeFlows(ingress),
    ...(atLeast(release, "3.9")
      ? [
          tcp("node", "routers", "1936", "Router health and metrics"),
          tcp("node", "master", "8444", "Controller metrics"),
          tcp("node", "node", "9000-10000", "Monitoring exporters"),
        ]
      : []),
    ...(members.nfs.length > 0 ? [tcp("node", "nfs", "2049", "NFS volumes")] : []),
    ...glusterFlows(site),
  ];
}

function routeFlows({ kind, ports }: Endpoint): Flow[] {
  return ports.flatMap(({ port, purpose }) => {
    const flow = (from: Party, to: Party): Flow => tcp(from, to, String(knownValue(port)), purpose);
    if (kind === "lb-hosts") return [flow("clients", "lb"), flow("lb", "routers")];
    return [flow(kind === "outside" ? "balancer" : "clients", "routers")];
  });
}

function apiFlows({ members }: Site, { kind, ports }: Endpoint): Flow[] {
  const port = String(knownValue(ports[0]?.port) ?? "the API port");
  const front: Party = kind === "outside" ? "balancer" : kind === "lb-hosts" ? "lb" : "master";
  return [
    tcp("clients", front, port, "API and console"),
    tcp("node", front, port, "API"),
    ...(front === "master"
      ? []
      : [
          tcp(front, "master", port, "API, from the balancer"),
          tcp("node", "master", port, "API, through the kubernetes service"),
        ]),
    ...(members.lb.length > 0
      ? [tcp("ansible", "lb", "9000", "HAProxy statistics (optional)")]
      : []),
  ];
}

const GLUSTER_PORTS = [
  ["111", "Port mapper"],
  ["2222", "GlusterFS SSH"],
  ["3260", "iSCSI block volumes"],
  ["24007-24008", "GlusterFS management"],
  ["24010", "gluster-blockd"],
  ["49152-60999", "GlusterFS bricks"],
] as const;

function glusterFlows({ cluster: { inventory }, machines }: Site): Flow[] {
  const listed = ["glusterfs", "glusterfs_registry"].flatMap((group) => inventory.members(group));
  const servers: HostSet = {
    title: "GlusterFS hosts",
    hosts: machinesOf(machines, [...new Set(listed)]),
  };
  if (servers.hosts.length === 0) return [];
  return GLUSTER_PORTS.map(([ports, purpose]) => tcp("node", servers, ports, purpose));
}
