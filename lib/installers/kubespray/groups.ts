import { memoise } from "../../inventory/memoise.ts";
import type { Host, Inventory, RuntimeGroup } from "../../inventory/model.ts";
import { clusterVariables, type Layout, readRoster } from "../shared/roster.ts";
import type { Span } from "./releases.ts";

export const MASTERS = "kube_control_plane";
export const WORKERS = "kube_node";
export const REFLECTORS = "calico_rr";
export const CLUSTER = "k8s_cluster";

/** Each group's only name up to 2.15. */
export const LEGACY = {
  [MASTERS]: "kube-master",
  [WORKERS]: "kube-node",
  [REFLECTORS]: "calico-rr",
  [CLUSTER]: "k8s-cluster",
} as const;

export type KubeGroup = keyof typeof LEGACY;

/** The releases that fill k8s_cluster themselves. */
export const BUILDS_CLUSTER_GROUP: Span = [27];

export const LAYOUT: Layout = {
  groups: {
    lb: [],
    master: [MASTERS, LEGACY[MASTERS]],
    etcd: ["etcd"],
    nfs: [],
    node: [WORKERS, LEGACY[WORKERS]],
  },
  others: [REFLECTORS, LEGACY[REFLECTORS], CLUSTER, LEGACY[CLUSTER], "bastion"],
};

export const RUNTIME_GROUPS: readonly RuntimeGroup[] = [
  { name: MASTERS, from: [LEGACY[MASTERS]] },
  { name: WORKERS, from: [LEGACY[WORKERS]] },
  { name: REFLECTORS, from: [LEGACY[REFLECTORS]] },
  { name: CLUSTER, from: [MASTERS, WORKERS, REFLECTORS, LEGACY[CLUSTER]] },
];

export const rosterOf = memoise((inventory: Inventory) => readRoster(inventory, LAYOUT));

export const clusterOf = memoise((inventory: Inventory) =>
  clusterVariables(inventory, rosterOf(inventory).seats.master[0]?.host, "all"),
);

/** Whether the files declare it. A group that only a playbook makes has no line. */
export function isDeclared({ groups }: Inventory, group: string): boolean {
  return Boolean(groups.get(group)?.location);
}

/** The name under which the files declare the group, or else today's. */
export function spelling(inventory: Inventory, group: KubeGroup): string {
  const legacy = !isDeclared(inventory, group) && isDeclared(inventory, LEGACY[group]);
  return legacy ? LEGACY[group] : group;
}

/** Its hosts under either name. */
export function hostsIn(inventory: Inventory, group: KubeGroup): Set<Host> {
  return new Set([...inventory.members(group), ...inventory.members(LEGACY[group])]);
}

/** The releases that the spelling of the groups suits. */
export function groupNames(inventory: Inventory): Span {
  const has = (group: string): boolean => isDeclared(inventory, group);
  if (!has(LEGACY[MASTERS])) return [has(CLUSTER) || has(LEGACY[CLUSTER]) ? 16 : 27];
  return has(CLUSTER) ? [16] : [8, 26];
}
