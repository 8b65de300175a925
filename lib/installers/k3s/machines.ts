import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import { byDefault, type Fact, knownValue, mapFact, unknown } from "../../topology/fact.ts";
import type { Containerized, Machine, Minimum } from "../../topology/model.ts";
import { addressReader, hardwareReader, textReader, ZONE_VARIABLE } from "../shared/host-facts.ts";
import { labelledZone } from "../shared/kubernetes.ts";
import { type Flags, flagsOf } from "./flags/flags.ts";
import { rosterOf } from "./groups.ts";
import { nodeOf } from "./nodes.ts";

/** No playbook of k3s-io reads it. A host's `--node-ip` refers to it, as in the kube-vip forks. */
export const NODE_IP = "k3s_node_ip";

const SERVER_MINIMUM: Minimum = { wanted: { cpus: 2, memoryGb: 2 }, enforced: {} };
const AGENT_MINIMUM: Minimum = { wanted: { cpus: 1, memoryGb: 0.5 }, enforced: {} };

export const NO_CONTAINER: Containerized = {
  value: byDefault(false),
  absent: true,
  unavailable: "k3s is one program that runs on the host.",
};

type Identity = Record<"name" | "address" | "publicAddress", Fact<string> | null>;

const identityOf = memoise((flags: Flags): Identity => {
  const first = (flag: string): Fact<string> | null => {
    const values = flags.has(flag) ? flags.list(flag) : null;
    return values?.known ? mapFact(values, ([one = ""]) => one) : null;
  };
  const name = flags.has("node-name") ? flags.text("node-name", "") : null;
  const suffixed = knownValue(flags.isOn("with-node-id"));
  return {
    name: name && suffixed ? unknown("with-node-id adds a random id to a node's name", name) : name,
    address: first("node-ip"),
    publicAddress: first("node-external-ip"),
  };
});

export function readMachines(inventory: Inventory): Map<string, Machine> {
  const roster = rosterOf(inventory);
  const connectionOf = addressReader(inventory, "node-ip");
  const plannedOf = textReader(inventory, NODE_IP);
  const hardwareOf = hardwareReader(inventory);
  const zoneOf = textReader(inventory, ZONE_VARIABLE);
  const machines = new Map<string, Machine>();
  for (const host of roster.hosts) {
    const roles = roster.rolesOf(host);
    const node = nodeOf(inventory, host);
    const own = roles.length > 0 ? identityOf(flagsOf(inventory, host)) : null;
    const planned = plannedOf(host);
    const follows = planned?.known && (!own || knownValue(own.address) === planned.value);
    const agent = roles.includes("node") ? AGENT_MINIMUM : null;
    machines.set(host.name, {
      name: host.name,
      location: host.location,
      roles,
      hostname: own?.name ?? byDefault(host.name, "node-name"),
      address: follows ? planned : (own?.address ?? connectionOf(host)),
      publicHostname: null,
      publicAddress: own?.publicAddress ?? null,
      zone: labelledZone(node) ?? zoneOf(host),
      hardware: hardwareOf(host),
      minimum: roles.includes("master") ? SERVER_MINIMUM : agent,
      containerized: NO_CONTAINER,
      node,
    });
  }
  return machines;
}
