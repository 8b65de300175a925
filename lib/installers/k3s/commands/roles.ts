import type { InventoryEdit } from "../../../inventory/edits.ts";
import type { Host, Inventory } from "../../../inventory/model.ts";
import { hostOwner } from "../../../inventory/owners.ts";
import type { Context } from "../../../rules/rule.ts";
import type { CommandOf } from "../../../topology/command.ts";
import { CommandError } from "../../../topology/command-error.ts";
import { knownValue } from "../../../topology/fact.ts";
import { SPARE_GROUP } from "../../../topology/roles.ts";
import { Variables } from "../../../topology/variables.ts";
import { leaveRole } from "../../shared/leave-role.ts";
import { hasRole, joinRole } from "../../shared/membership.ts";
import { editFlag } from "../flags/edit-text.ts";
import { isSettled } from "../flags/expand.ts";
import { flagsOf } from "../flags/flags.ts";
import { type Entry, holderOf } from "../flags/source.ts";
import { type Rewrite, toEdits } from "../flags/write.ts";
import { CLUSTER, groupsOf, layoutOf, rosterOf } from "../groups.ts";
import { LANES } from "../lanes.ts";
import { NODE_IP } from "../machines.ts";
import { isReserving } from "../nodes.ts";

/** A host is a server or an agent, so taking one role ends the other. */
export function assign(command: CommandOf<"assign">, { inventory }: Context): InventoryEdit[] {
  const { role, group, before } = command;
  if (role !== "master" && role !== "node") throw new CommandError(LANES[role].about);
  const layout = layoutOf(inventory);
  const names = [...new Set(command.hosts)];
  const other = role === "master" ? "node" : "master";
  const hosts = names.filter((name) => hasRole(inventory, layout, name, other));
  const leaving = leaveRole(inventory, layout, {
    type: "unassign",
    hosts,
    role: other,
    inherited: "list-members",
  }).filter((edit) => edit.kind !== "add-members" || edit.group !== SPARE_GROUP);
  const carried = names
    .flatMap((name) => inventory.hosts.get(name) ?? [])
    .filter(({ name }) => !hasRole(inventory, layout, name, role))
    .flatMap((host) => carryFlags(inventory, host, role));
  return [
    ...toEdits(inventory, carried),
    ...joinRole(inventory, layout, { role, hosts: names.map((name) => ({ name })), group, before }),
    ...leaving,
  ];
}

/** Servers and agents read different variables, so what describes the host is written again. */
function carryFlags(inventory: Inventory, host: Host, role: "master" | "node"): Rewrite[] {
  const [from, to] =
    role === "master" ? (["agent", "server"] as const) : (["server", "agent"] as const);
  const name = holderOf(to, "args");
  if (inventory.lookup(host, name)?.owner.kind === "host") return [];
  const entries =
    rosterOf(inventory).rolesOf(host).length > 0 ? ownEntries(inventory, host, from) : [];
  const address = knownValue(new Variables(inventory, host).text(NODE_IP));
  const group = inventory.groups.get(groupsOf(inventory)[role]) ?? inventory.groups.get(CLUSTER);
  const shared = inventory.lookup(group ?? host, name)?.value ?? "";
  if (typeof shared !== "string") return [];
  const given = entries.filter(({ flag, value }) => flag !== "node-ip" || value !== address);
  if (
    address &&
    !shared.includes(NODE_IP) &&
    !flagsOf(inventory, group ?? host, to).has("node-ip")
  ) {
    given.push({ flag: "node-ip", value: `{{ ${NODE_IP} }}` });
  }
  const value = given.reduce(
    (text, { flag, value: one }) =>
      editFlag(text, "args", name, { flag, drops: (old) => old === one, adds: [one] }),
    shared,
  );
  return given.length > 0 ? [{ name, owner: hostOwner(host.name), value }] : [];
}

function ownEntries(inventory: Inventory, host: Host, kind: "server" | "agent"): Entry[] {
  return flagsOf(inventory, host, kind)
    .sources.filter(({ definition }) => definition.owner.kind === "host")
    .flatMap(({ entries }) => entries)
    .filter(
      ({ flag, value }) => flag.startsWith("node-") && isSettled(value) && !isReserving(value),
    );
}
