import { knownValue } from "@/lib/topology/fact.ts";
import { machinesIn } from "@/lib/topology/members.ts";
import type { Topology } from "@/lib/topology/model.ts";
import type { Role } from "@/lib/topology/roles.ts";
import { agree, count } from "@/lib/topology/wording.ts";

const SUMMARIES: Record<Role, (topology: Topology) => string> = { lb, master, etcd, nfs, node };

/** The one fact that a lane's header shows. It must fit in about 30 characters. */
export function summariseLane(role: Role, topology: Topology): string {
  return topology.unseen.includes(role) ? "More may come at run time" : SUMMARIES[role](topology);
}

function lb({ api, members }: Topology): string {
  if (api.kind === "lb-hosts") {
    return `${agree(api.hosts, "Balances", "Balance")} ${count(members.master.length, "master")}`;
  }
  if (members.lb.length > 0) return "Not the API's endpoint";
  if (api.kind === "outside") return "An outside balancer serves";
  if (api.kind === "vip") return "A floating address serves";
  if (api.kind === "local-proxy") return "Each node balances for itself";
  return members.master.length > 1 ? "Nothing balances the API" : "Only for several masters";
}

function master({ members }: Topology): string {
  const { length } = members.master;
  if (length === 0) return "Needs 1, or 3 for HA";
  return length === 1 ? "1 master, no standby" : `${length} masters share the API`;
}

function etcd({ datastore }: Topology): string {
  if (datastore.kind === "embedded") return "Embedded in the master";
  if (datastore.kind === "external") return "Outside this plan";
  const { length } = datastore.members;
  if (length === 0) return "Needs 1, or 3 for HA";
  return `${count(length, "member")}, tolerates ${Math.floor((length - 1) / 2)}`;
}

function nfs({ components, members }: Topology): string {
  if (members.nfs.length === 0) return "Optional";
  const users = components
    .filter(({ storage }) => storage?.hosts.some(({ roles }) => roles.includes("nfs")))
    .map(({ title }) => title);
  if (users.length > 1) return `Serves ${users.length} components`;
  return users[0] ? `Serves the ${users[0]}` : "No component uses it";
}

function node({ nodes, members }: Topology): string {
  if (nodes.length === 0) return "Needs at least 1";
  // Where masters are nodes without being listed, the lane does not show them.
  const shown = members.node.length > 0 ? machinesIn({ members }, "node") : nodes;
  const schedulable = shown.map(({ node }) => knownValue(node?.schedulable));
  const open = schedulable.filter((value) => value === true).length;
  if (members.node.length === 0 && open > 0) return "Pods run on the masters";
  if (open === shown.length) return "All schedulable";
  return `${schedulable.includes(undefined) ? "At least " : ""}${open} schedulable`;
}
