import { machinesIn } from "../members.ts";
import type { Endpoint, Topology } from "../model.ts";
import type { Role } from "../roles.ts";
import { fixed, type Quorum, type Service } from "./service.ts";

const UNSEEN = "a dynamic inventory may supply its hosts";
const UNKNOWN_NAME = "The cluster's name cannot be known, and is taken to be no one master's.";

export function etcdService({ datastore, unseen }: Topology): Service {
  const name = { id: "etcd", title: "etcd" };
  const hosts = datastore.members;
  if (datastore.kind === "external") {
    return { ...name, assumptions: ["The datastore is outside the plan, and stays up."] };
  }
  if (unseen.includes("etcd")) return { ...name, fixed: fixed("unknown", UNSEEN) };
  if (hosts.length === 0) return { ...name, fixed: fixed("down", "etcd has no host") };
  if (datastore.kind === "etcd") {
    const needs = Math.floor(hosts.length / 2) + 1;
    const noun = ["etcd member", "etcd members"] as const;
    return { ...name, quorums: [{ hosts, needs, degrades: true, noun }] };
  }
  const noun = ["host with the embedded datastore", "embedded datastores"] as const;
  const apart = "Each master keeps a datastore of its own, and the others lack a lost one's data.";
  return {
    ...name,
    quorums: [{ hosts, needs: 1, degrades: true, noun }],
    assumptions: hosts.length > 1 ? [apart] : [],
  };
}

export function apiService(topology: Topology, etcd: Service): Service {
  const name = { id: "api", title: "API" };
  const hosts = machinesIn(topology, "master");
  const isUnseen = (role: Role): boolean => topology.unseen.includes(role);
  if (isUnseen("master")) return { ...name, fixed: fixed("unknown", UNSEEN) };
  if (hosts.length === 0) return { ...name, fixed: fixed("down", "there is no master") };
  const masters: Quorum = { hosts, needs: 1, degrades: true, noun: ["master", "masters"] };
  const guessed = hosts.length > 1 && topology.api.hostname?.known === false;
  const lone = hosts.length === 1 && topology.api.kind === "direct";
  return {
    ...name,
    quorums: lone ? [masters] : [masters, ...endpointQuorums(topology.api, "master")],
    dependencies: [etcd],
    assumptions: [...endpointAssumptions(topology.api), ...(guessed ? [UNKNOWN_NAME] : [])],
  };
}

export function endpointQuorums({ kind, hosts }: Endpoint, member: string): Quorum[] {
  if (hosts.length === 0 || kind === "outside" || kind === "local-proxy") return [];
  const nouns = {
    direct: [`${member} that clients reach`, `${member}s that clients reach`],
    "lb-hosts": ["load balancer", "load balancers"],
    vip: ["host that can hold the virtual IP", "hosts that can hold the virtual IP"],
  } as const;
  return [{ hosts, needs: 1, degrades: kind === "lb-hosts", noun: nouns[kind] }];
}

export function endpointAssumptions({ kind, hosts }: Endpoint): string[] {
  if (kind === "outside") return ["The outside load balancer stays up, and skips lost hosts."];
  if (kind === "local-proxy") {
    return ["Each node balances for itself. A client outside the cluster reaches only one master."];
  }
  if (kind === "direct" && hosts.length > 1) {
    return ["No balancer is in front: the name points at every host, and clients try the next."];
  }
  if (kind === "lb-hosts" && hosts.length > 1) {
    return [
      "The name points at every load balancer, and clients try the next. They share no address, so a client that does not try again fails.",
    ];
  }
  return [];
}
