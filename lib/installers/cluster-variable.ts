import type { InventoryEdit } from "../inventory/edits.ts";
import type { Owner, Subject } from "../inventory/model.ts";
import { distinctOwners } from "../inventory/owners.ts";
import type { Value } from "../inventory/value.ts";
import type { Context } from "../rules/rule.ts";

/** Sets a cluster setting for every master: where it now lives, or else in the cluster's group. */
export function setClusterVariable(context: Context, name: string, value: Value): InventoryEdit[] {
  const home = homeGroup(context);
  const owners = distinctOwners(
    readers(context).map((subject) => context.inventory.lookup(subject, name)?.owner ?? home),
  );
  const set: InventoryEdit = {
    kind: "set-variable",
    name,
    values: owners.map((owner) => ({ owner, value })),
  };
  return context.inventory.groups.has(home.name)
    ? [set]
    : [{ kind: "add-group", group: home.name }, set];
}

/** Removes every definition that reaches a master, so that the installer's default holds again. */
export function unsetClusterVariable(context: Context, name: string): InventoryEdit[] {
  const owners = distinctOwners(
    readers(context).flatMap((subject) =>
      context.inventory.explain(subject, name).map(({ owner }) => owner),
    ),
  );
  return owners.length > 0 ? [{ kind: "unset-variable", name, owners }] : [];
}

function readers({ inventory, topology, cluster }: Context): Subject[] {
  const masters = topology.members.master.flatMap(
    ({ machine }) => inventory.hosts.get(machine.name) ?? [],
  );
  return masters.length > 0 ? masters : [cluster.subject];
}

/** A value in the cluster's group would have no effect on a master that is outside it. */
function homeGroup({ inventory, cluster: { subject }, clusterGroup }: Context): Owner {
  const reaches = subject.kind === "group" || inventory.pathTo(subject, clusterGroup) !== null;
  return { kind: "group", name: reaches ? clusterGroup : "all" };
}
