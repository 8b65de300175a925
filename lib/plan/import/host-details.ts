import { remember } from "../../inventory/collections.ts";
import { hostOwner } from "../../inventory/owners.ts";
import type { Value } from "../../inventory/value.ts";
import type { Command } from "../../topology/command.ts";
import { ROLES, type Role } from "../../topology/roles.ts";
import type { Plan } from "../plan.ts";

export interface Duty {
  readonly role: Role;
  readonly pool?: string;
}

/** What an outside source says of one host. Whatever it leaves out stays as it is. */
export interface HostDetails {
  readonly name: string;
  readonly duties: Duty[];
  readonly labels: Map<string, string>;
  readonly variables: Map<string, Value>;
  address?: string;
  zone?: string;
  containerized?: boolean;
}

export const HARDWARE_VARIABLES = {
  cpus: "slipway_cpus",
  memory: "slipway_memory_gb",
  disk: "slipway_disk_gb",
  os: "slipway_os",
} as const;

export function noDetails(name: string): HostDetails {
  return { name, duties: [], labels: new Map(), variables: new Map() };
}

/** Finds a plan's host by a name in any letter case, as DNS would. */
export function hostFinder({ inventory }: Plan): (name: string) => string | undefined {
  const byFoldedName = new Map(
    [...inventory.hosts.keys()].map((name) => [name.toLowerCase(), name]),
  );
  return (name) => (inventory.hosts.has(name) ? name : byFoldedName.get(name.toLowerCase()));
}

/** Hosts that get the same thing share one Command, and Commands of a kind come together. */
export function commandsFor(plan: Plan, hosts: readonly HostDetails[]): Command[] {
  // Assigning a role adds a host too.
  const spare = hosts
    .filter(({ name, duties }) => duties.length === 0 && !plan.inventory.hosts.has(name))
    .map(({ name }) => ({ name }));
  const duties = alike(hosts, (host) => host.duties);
  const variables = alike(hosts, (host) => host.variables);
  return [
    ...(spare.length > 0 ? [{ type: "add", hosts: spare } as const] : []),
    ...duties
      .sort(([one], [other]) => ROLES.indexOf(one.role) - ROLES.indexOf(other.role))
      .map(([duty, names]): Command => ({ type: "assign", hosts: names, ...duty })),
    ...hosts.flatMap(({ name, address }): Command[] =>
      address ? [{ type: "set-address", host: name, address }] : [],
    ),
    ...alike(hosts, (host) => [host.zone]).map(
      ([zone, names]): Command => ({ type: "set-zone", hosts: names, zone }),
    ),
    ...alike(hosts, (host) => host.labels)
      .sort(byKey)
      .map(([[key, value], names]): Command => ({ type: "set-label", hosts: names, key, value })),
    ...alike(hosts, (host) => [host.containerized]).map(
      ([value, names]): Command => ({ type: "set-containerized", hosts: names, value }),
    ),
    ...variables.sort(byKey).map(
      ([[name, value], names]): Command => ({
        type: "set-variable",
        target: names.map(hostOwner),
        name,
        value,
      }),
    ),
  ];
}

function alike<T>(
  hosts: readonly HostDetails[],
  itemsOf: (host: HostDetails) => Iterable<T | undefined>,
): [T, string[]][] {
  const byItem = new Map<string, [T, string[]]>();
  for (const host of hosts) {
    for (const item of itemsOf(host)) {
      if (item !== undefined)
        remember(byItem, JSON.stringify(item), (): [T, string[]] => [item, []])[1].push(host.name);
    }
  }
  return [...byItem.values()];
}

type Keyed = readonly [readonly [string, unknown], unknown];

function byKey([[one]]: Keyed, [[other]]: Keyed): number {
  return Number(one > other) - Number(one < other);
}
