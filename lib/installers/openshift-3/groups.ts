import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import type { Machine, Topology } from "../../topology/model.ts";
import type { Variables } from "../../topology/variables.ts";
import { clusterVariables, type Layout, type Roster, readRoster } from "../shared/roster.ts";

export const CLUSTER_GROUP = "OSEv3";

export const LAYOUT: Layout = {
  groups: { lb: ["lb"], master: ["masters"], etcd: ["etcd"], nfs: ["nfs"], node: ["nodes"] },
  joining: { master: "new_masters", etcd: "new_etcd", node: "new_nodes" },
  others: ["glusterfs", "glusterfs_registry"],
  parent: CLUSTER_GROUP,
};

export const rosterOf: (inventory: Inventory) => Roster = memoise((inventory: Inventory) =>
  readRoster(inventory, LAYOUT),
);

export function clusterOf(inventory: Inventory): Variables {
  return clusterVariables(inventory, rosterOf(inventory).seats.master[0]?.host, CLUSTER_GROUP);
}

/** While `new_masters` has hosts, the playbooks configure and check only those. */
export function mastersToConfigure({ members }: Topology): Machine[] {
  const joining = members.master.filter((member) => member.joining);
  return (joining.length > 0 ? joining : members.master).map(({ machine }) => machine);
}
