import { remember } from "../../inventory/collections.ts";
import { memoise } from "../../inventory/memoise.ts";
import type { Host, Inventory } from "../../inventory/model.ts";
import { byDefault, type Fact, known } from "../../topology/fact.ts";
import type { Containerized, Machine, Minimum, NodeFacts } from "../../topology/model.ts";
import type { Role } from "../../topology/roles.ts";
import {
  addressReader,
  flagReader,
  hardwareReader,
  textReader,
  ZONE_VARIABLE,
} from "../shared/host-facts.ts";
import { CONTAINERIZED, NOT_CONTAINERIZED, onAtomicHost, whyUnavailable } from "./containerized.ts";
import { clusterOf, rosterOf } from "./groups.ts";
import { minimumOf } from "./minimums.ts";
import { atLeast } from "./releases.ts";
import { zoneKeys } from "./zones.ts";

interface Lasting
  extends Pick<Machine, "roles" | "address" | "publicHostname" | "publicAddress" | "hardware"> {
  readonly host: Host;
  readonly plannedZone: Fact<string> | null;
  readonly containerized: Fact<boolean> | null;
}

/** What holds for a host under every release. */
const lastingFacts = memoise((inventory: Inventory): Lasting[] => {
  const roster = rosterOf(inventory);
  const addressOf = addressReader(inventory, "openshift_ip");
  const publicHostnameOf = textReader(inventory, "openshift_public_hostname");
  const publicAddressOf = textReader(inventory, "openshift_public_ip");
  const hardwareOf = hardwareReader(inventory);
  const zoneOf = textReader(inventory, ZONE_VARIABLE);
  const switchOf = flagReader(inventory, CONTAINERIZED);
  return roster.hosts.map((host) => {
    const hardware = hardwareOf(host);
    return {
      host,
      roles: roster.rolesOf(host),
      address: addressOf(host),
      publicHostname: publicHostnameOf(host),
      publicAddress: publicAddressOf(host),
      hardware,
      plannedZone: zoneOf(host),
      containerized: onAtomicHost(hardware) ?? switchOf(host),
    };
  });
});

/** In the order of the roster's hosts. */
function hostnamesIn(variable: string): (inventory: Inventory) => Fact<string>[] {
  return memoise((inventory: Inventory) => {
    const stated = textReader(inventory, variable);
    return rosterOf(inventory).hosts.map((host) => stated(host) ?? byDefault(host.name, variable));
  });
}

const olderHostnames = hostnamesIn("openshift_hostname");
const newerHostnames = hostnamesIn("openshift_kubelet_name_override");

interface OfRoles {
  readonly minimum: Minimum | null;
  readonly containerized: Containerized;
}

export function readMachines(
  inventory: Inventory,
  release: string,
  nodes: ReadonlyMap<Host, NodeFacts>,
): Map<string, Machine> {
  const cluster = clusterOf(inventory);
  const hostnames = (atLeast(release, "3.10") ? newerHostnames : olderHostnames)(inventory);
  const keys = zoneKeys(cluster);
  const byRoles = new Map<readonly Role[], OfRoles>();
  const ofRoles = (roles: readonly Role[]): OfRoles => ({
    minimum: minimumOf(cluster, release, roles),
    containerized: {
      value: NOT_CONTAINERIZED,
      unavailable: whyUnavailable(cluster, release, roles),
    },
  });

  const machines = new Map<string, Machine>();
  lastingFacts(inventory).forEach((lasting, index) => {
    const { host, roles, hardware, containerized: value } = lasting;
    const node = nodes.get(host) ?? null;
    const { minimum, containerized } = remember(byRoles, roles, ofRoles);
    machines.set(host.name, {
      name: host.name,
      location: host.location,
      roles,
      hostname: hostnames[index] ?? byDefault(host.name),
      address: lasting.address,
      publicHostname: lasting.publicHostname,
      publicAddress: lasting.publicAddress,
      zone: labelledZone(node, keys) ?? lasting.plannedZone,
      hardware,
      minimum,
      containerized: value ? { value, unavailable: containerized.unavailable } : containerized,
      node,
    });
  });
  return machines;
}

function labelledZone(node: NodeFacts | null, keys: readonly string[]): Fact<string> | null {
  if (!node?.labels.known) return null;
  for (const key of keys) {
    const zone = node.labels.value.get(key);
    if (zone) return known(zone, node.labels);
  }
  return null;
}
