import { setClusterVariable } from "../installers/cluster-variable.ts";
import type { InventoryEdit } from "../inventory/edits.ts";
import type { Inventory } from "../inventory/model.ts";
import { isMapping, toMapping } from "../inventory/value.ts";
import type { Context } from "../rules/rule.ts";
import type { CommandOf } from "../topology/command.ts";

const WAIVERS_VARIABLE = "slipway_waivers";

/** Reasons by finding id. They hold for the whole plan, wherever they are written. */
export function readWaivers(inventory: Inventory): Map<string, string> {
  const waivers = new Map<string, string>();
  for (const { value } of inventory.definitions.get(WAIVERS_VARIABLE) ?? []) {
    if (!isMapping(value)) continue;
    for (const [id, reason] of Object.entries(value)) {
      if (typeof reason === "string" && reason.trim()) waivers.set(id, reason);
    }
  }
  return waivers;
}

export function waive({ finding, reason }: CommandOf<"waive">, context: Context): InventoryEdit[] {
  const waivers = readWaivers(context.inventory);
  if (reason === null) waivers.delete(finding);
  else waivers.set(finding, withoutTemplates(reason));

  const name = WAIVERS_VARIABLE;
  const owners = (context.inventory.definitions.get(name) ?? []).map(({ owner }) => owner);
  if (waivers.size === 0) return [{ kind: "unset-variable", name, owners }];
  const value = toMapping(waivers);
  const [owner] = owners;
  if (!owner) return setClusterVariable(context, name, value);
  const others = owners.filter((other) => other.kind !== owner.kind || other.name !== owner.name);
  return [
    { kind: "unset-variable", name, owners: others },
    { kind: "set-variable", name, values: [{ owner, value }] },
  ];
}

/** Ansible would run `{{ … }}` or `{% … %}` in a reason when a playbook reads all variables. */
function withoutTemplates(text: string): string {
  return text.replace(/\{(?=[{%#])/g, "{ ");
}
