import { clusterMachines } from "../../rules/machines.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Machine, Party, Topology } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";

/** The nodes on which a router can run. */
export function routerHosts(topology: Topology): Machine[] {
  const routers = topology.components.filter(({ kind }) => kind === "router");
  return [...new Set(routers.flatMap((router) => placementOf(topology, router).fits))];
}

export interface Side {
  readonly title: string;
  /** Null for a party outside the plan. */
  readonly hosts: readonly Machine[] | null;
}

const OUTSIDERS = { clients: "Clients", ansible: "Installer host", balancer: "Outside balancer" };
const MEMBERS = {
  lb: "lb hosts",
  master: "Masters",
  etcd: "etcd hosts",
  nfs: "NFS hosts",
  node: "Nodes",
};

export function sideOf(party: Party, topology: Topology): Side {
  if (typeof party !== "string") return party;
  switch (party) {
    case "clients":
    case "ansible":
    case "balancer":
      return { title: OUTSIDERS[party], hosts: null };
    case "cluster":
      return { title: "All hosts", hosts: clusterMachines(topology) };
    case "routers":
      return { title: "Router nodes", hosts: routerHosts(topology) };
    case "node":
      return { title: MEMBERS.node, hosts: topology.nodes };
    default:
      return {
        title: MEMBERS[party],
        hosts: machinesIn(topology, party),
      };
  }
}
