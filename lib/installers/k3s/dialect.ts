import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import { groupsOf, SERVERS } from "./groups.ts";

/**
 * The playbooks that an inventory is written for. collection: k3s-io/k3s-ansible today. legacy: the
 * same up to 2023. kube-vip: techno-tim/k3s-ansible and its forks. other: a fork that is not known.
 */
export type Dialect = "collection" | "legacy" | "kube-vip" | "other";

export const ENDPOINT_VARIABLES = {
  collection: "api_endpoint",
  legacy: "master_ip",
  "kube-vip": "apiserver_endpoint",
  other: "api_endpoint",
} as const;

const COLLECTION_ONLY = ["server_config_yaml", "agent_config_yaml", "server_group", "token"];

export const dialectOf = memoise((inventory: Inventory): Dialect => {
  const has = (name: string): boolean => inventory.definitions.has(name);
  const { master } = groupsOf(inventory);
  if (has("api_endpoint")) return "collection";
  if (has("kube_vip_tag_version")) return "kube-vip";
  if (master === SERVERS) return "collection";
  if (has("apiserver_endpoint")) return "kube-vip";
  if (master === "master" && has("master_ip")) return "legacy";
  if (COLLECTION_ONLY.some(has)) return "collection";
  return master === "master" ? "legacy" : "other";
});

export function endpointVariable(inventory: Inventory): string {
  return ENDPOINT_VARIABLES[dialectOf(inventory)];
}

export function isCollection(inventory: Inventory): boolean {
  return dialectOf(inventory) === "collection";
}

export function recognise({ groups, definitions }: Inventory): number {
  const cluster = groups.has("k3s_cluster") || groups.has("k3s-cluster");
  const variables = ["k3s_version", "k3s_token", "extra_server_args", "server_config_yaml"].some(
    (name) => definitions.has(name),
  );
  const lanes =
    ["agent", "k3s_agent", "k3s_server"].some((name) => groups.has(name)) ||
    (groups.has(SERVERS) && definitions.has("api_endpoint"));
  return (cluster ? 7 : 0) + (variables ? 2 : 0) + (lanes ? 1 : 0);
}
