import { remember } from "../../inventory/collections.ts";
import type { InventoryEdit, OwnedValue } from "../../inventory/edits.ts";
import type { Definition, Host, Inventory } from "../../inventory/model.ts";
import { hostOwner } from "../../inventory/owners.ts";
import { sameValue } from "../../inventory/same-value.ts";

/** Gives each host, as its own, the values that it had in `before` and lost by changing groups. */
export function keepVariables(
  before: Inventory,
  after: Inventory,
  hosts: readonly string[],
): InventoryEdit[] {
  const kept = new Map<string, OwnedValue[]>();
  for (const name of new Set(hosts)) {
    const [was, is] = [before.hosts.get(name), after.hosts.get(name)];
    if (!was || !is) continue;
    for (const definition of before.variablesOf(was).values()) {
      if (!isLost(definition, after, is)) continue;
      const { value } = definition;
      remember(kept, definition.name, () => []).push({ owner: hostOwner(name), value });
    }
  }
  return Array.from(kept, ([name, values]) => ({ kind: "set-variable", name, values }));
}

/** A group that still holds the host has the last word on its own variables. */
function isLost({ name, value, owner }: Definition, after: Inventory, host: Host): boolean {
  const now = after.lookup(host, name);
  if (now && sameValue(now.value, value)) return false;
  if (owner.kind === "host" || after.pathTo(host, owner.name) === null) return true;
  return now !== undefined && now.owner.name !== owner.name;
}

/** `group_vars` are copied as files, since an encrypted one shows no variable to keep. */
export function copyGroupFiles(inventory: Inventory, from: string, to: string): InventoryEdit[] {
  if (inventory.varsFilesOf({ kind: "group", name: to }).length > 0) return [];
  return inventory.varsFilesOf({ kind: "group", name: from }).map((file) => ({
    kind: "write-file",
    file: file.replace(`group_vars/${from}`, () => `group_vars/${to}`),
    text: inventory.files.texts.get(file) ?? "",
  }));
}
