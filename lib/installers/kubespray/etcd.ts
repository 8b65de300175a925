import type { Inventory } from "../../inventory/model.ts";
import { type Fact, known, knownValue, mapFact } from "../../topology/fact.ts";
import type { Containerized } from "../../topology/model.ts";
import { Variables } from "../../topology/variables.ts";
import { clusterOf, rosterOf } from "./groups.ts";
import { Options } from "./options.ts";
import { within } from "./releases.ts";

export const ETCD_TYPE = "etcd_deployment_type";
export const MEMBER_NAME = "etcd_member_name";

/** As the first etcd host sees it, since that host runs the role. */
function etcdOptions(inventory: Inventory, release: string): Options {
  const host = rosterOf(inventory).seats.etcd[0]?.host;
  return new Options(host ? new Variables(inventory, host) : clusterOf(inventory), release);
}

export function etcdType(inventory: Inventory, release: string): Fact<string> {
  const options = etcdOptions(inventory, release);
  const older = options.flag("etcd_kubeadm_enabled");
  return knownValue(older) && within(release, [11, 27])
    ? known("kubeadm", older)
    : options.text(ETCD_TYPE);
}

/** The deployment type that would put etcd in a container here, if any would. */
export function containerType(inventory: Inventory, release: string): "docker" | "kubeadm" | null {
  const runtime = etcdOptions(inventory, release).text("container_manager");
  if (knownValue(runtime) === "docker") return "docker";
  const { seats, rolesOf } = rosterOf(inventory);
  const stacked = seats.etcd.every(({ host }) => rolesOf(host).includes("master"));
  return stacked && within(release, [19]) ? "kubeadm" : null;
}

export function containerizedEtcd(inventory: Inventory, release: string): Containerized {
  const value = mapFact(etcdType(inventory, release), (type) => type !== "host");
  const possible = knownValue(value) || containerType(inventory, release);
  return {
    value,
    service: "etcd",
    unavailable: possible
      ? null
      : "etcd runs in a container only under Docker or, from 2.19, as a kubeadm pod on the control plane hosts.",
  };
}
