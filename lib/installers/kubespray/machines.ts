import type { Inventory } from "../../inventory/model.ts";
import { byDefault } from "../../topology/fact.ts";
import type { Containerized, Machine, Minimum } from "../../topology/model.ts";
import { addressReader, hardwareReader, textReader, ZONE_VARIABLE } from "../shared/host-facts.ts";
import { labelledZone } from "../shared/kubernetes.ts";
import { rosterOf } from "./groups.ts";
import { NODE_NAME, readNodes } from "./nodes.ts";

/** The preinstall role stops below 1,500 and 1,024 MB. The README asks 2 GB of a master. */
const MASTER_MINIMUM: Minimum = {
  wanted: { cpus: 2, memoryGb: 2 },
  enforced: { memoryGb: 1500 / 1024 },
};
const WORKER_MINIMUM: Minimum = { wanted: { memoryGb: 1 }, enforced: { memoryGb: 1 } };

const NOT_ETCD: Containerized = {
  value: byDefault(false),
  unavailable: "Under Kubespray only etcd can run either on the host or in a container.",
  absent: true,
};

export function readMachines(
  inventory: Inventory,
  taintKey: string,
  etcd: Containerized,
): Map<string, Machine> {
  const roster = rosterOf(inventory);
  const nodes = readNodes(inventory, taintKey);
  const jumpHosts = new Set(inventory.members("bastion"));
  const nameOf = textReader(inventory, NODE_NAME);
  const addressOf = addressReader(inventory, "ip");
  const secondOf = textReader(inventory, "ip6");
  const accessOf = textReader(inventory, "access_ip");
  const hardwareOf = hardwareReader(inventory);
  const zoneOf = textReader(inventory, ZONE_VARIABLE);
  const machines = new Map<string, Machine>();
  for (const host of roster.hosts) {
    const roles = roster.rolesOf(host);
    const node = nodes.get(host) ?? null;
    const worker = roles.includes("node") ? WORKER_MINIMUM : null;
    // A jump host is often a master under another name, and no peer uses its address.
    const passedThrough = roles.length === 0 && jumpHosts.has(host);
    machines.set(host.name, {
      name: host.name,
      location: host.location,
      roles,
      hostname: nameOf(host) ?? byDefault(host.name, NODE_NAME),
      address: passedThrough ? null : addressOf(host),
      secondAddress: secondOf(host) ?? undefined,
      publicHostname: null,
      publicAddress: accessOf(host),
      zone: labelledZone(node) ?? zoneOf(host),
      hardware: hardwareOf(host),
      minimum: roles.includes("master") ? MASTER_MINIMUM : worker,
      containerized: roles.includes("etcd") ? etcd : NOT_ETCD,
      node,
    });
  }
  return machines;
}
