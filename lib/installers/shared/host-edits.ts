import type { InventoryEdit, OwnedValue } from "../../inventory/edits.ts";
import type { Host, Inventory, Owner } from "../../inventory/model.ts";
import { hostOwner } from "../../inventory/owners.ts";
import type { Value } from "../../inventory/value.ts";
import { CommandError } from "../../topology/command-error.ts";

export function requireHosts(inventory: Inventory, names: readonly string[]): Host[] {
  return [...new Set(names)].map((name) => {
    const host = inventory.hosts.get(name);
    if (!host) throw new CommandError(`The plan has no host ${name}.`);
    return host;
  });
}

/** Gives each host its own value. Null removes that, so that the host inherits again. */
export function setHostValues(
  name: string,
  values: Iterable<readonly [host: string, value: Value]>,
): InventoryEdit[] {
  const set: OwnedValue[] = [];
  const owners: Owner[] = [];
  for (const [host, value] of values) {
    if (value === null) owners.push(hostOwner(host));
    else set.push({ owner: hostOwner(host), value });
  }
  const edits: InventoryEdit[] = [];
  if (set.length > 0) edits.push({ kind: "set-variable", name, values: set });
  if (owners.length > 0) edits.push({ kind: "unset-variable", name, owners });
  return edits;
}

/** The same value for each of the hosts, which must exist. */
export function setOnHosts(
  inventory: Inventory,
  hosts: readonly string[],
  name: string,
  value: Value,
): InventoryEdit[] {
  return setHostValues(
    name,
    requireHosts(inventory, hosts).map((host) => [host.name, value]),
  );
}
