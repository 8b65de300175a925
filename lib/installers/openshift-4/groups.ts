import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import { type Layout, type Roster, readRoster } from "../shared/roster.ts";

export const CLUSTER_GROUP = "ocp4";
export const MASTERS = "ocp4_masters";
export const WORKERS = "ocp4_workers";

export const LAYOUT: Layout = {
  groups: { lb: [], master: [MASTERS], etcd: [], nfs: [], node: [WORKERS] },
  parent: CLUSTER_GROUP,
};

export const rosterOf: (inventory: Inventory) => Roster = memoise((inventory: Inventory) =>
  readRoster(inventory, LAYOUT),
);
