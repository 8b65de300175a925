import type { HostsByRole } from "../../installers/runbook.ts";
import { leaveRole } from "../../installers/shared/leave-role.ts";
import { homeOfRole, joinRole, lists, unlist } from "../../installers/shared/membership.ts";
import { type Layout, readRoster } from "../../installers/shared/roster.ts";
import { missingFrom } from "../../inventory/collections.ts";
import type { InventoryEdit } from "../../inventory/edits.ts";
import type { Inventory } from "../../inventory/model.ts";
import { namesOf } from "../../rules/machines.ts";
import { ROLES, type Role, SPARE_GROUP } from "../../topology/roles.ts";
import { applyEdits } from "../apply.ts";
import type { Plan } from "../plan.ts";
import { copyGroupFiles, keepVariables } from "./keep-variables.ts";

/** Who is where while one playbook runs. */
export interface Stage {
  /** In the roles' own groups. The first of each leads, where it has to be listed anew. */
  readonly members: Readonly<Record<Role, readonly string[]>>;
  /** In the layout's `joining` groups. */
  readonly joining: HostsByRole;
  /** The inventory that describes the hosts which the plan no longer has. */
  readonly deployed: Inventory | null;
}

type Change = (inventory: Inventory) => readonly InventoryEdit[];

/** Each change is worked out on the text that the one before it left. */
function inTurn(plan: Plan, changes: readonly Change[]): Plan {
  return changes.reduce((now, change) => applyEdits(now, change(now.inventory)).plan, plan);
}

/** Moves the hosts of the `joining` groups to their roles' own. The emptied groups stay. */
export function foldBack(plan: Plan, layout: Layout): Plan {
  const moves = ROLES.flatMap((role) => {
    const group = layout.joining?.[role];
    const hosts = group === undefined ? [] : namesOf(plan.inventory.members(group));
    return hosts.length > 0 && group !== undefined ? [{ role, group, hosts }] : [];
  });
  return inTurn(plan, [
    ...moves.map(
      ({ role, hosts }): Change =>
        (now) =>
          enlist(now, settled(layout), role, hosts),
    ),
    ...moves.map(
      ({ group }): Change =>
        (now) =>
          empty(now, group),
    ),
    (now) =>
      keepVariables(
        plan.inventory,
        now,
        moves.flatMap(({ hosts }) => hosts),
      ),
  ]);
}

/** The folded plan, rewritten so that the hosts stand as the stage says, with their variables. */
export function stagePlan(plan: Plan, layout: Layout, { members, joining, deployed }: Stage): Plan {
  const own = settled(layout);
  const missing = (now: Inventory, role: Role): string[] =>
    missingFrom(membersOf(now, own, role), members[role]).filter(
      (host) => plan.inventory.hosts.has(host) || deployed?.hosts.has(host),
    );
  const fill = ROLES.map(
    (role): Change =>
      (now) =>
        enlist(now, own, role, missing(now, role), members[role][0]),
  );
  const thin = ROLES.map(
    (role): Change =>
      (now) => {
        const hosts = missingFrom(members[role], membersOf(now, own, role));
        if (hosts.length === 0) return [];
        return leaveRole(now, own, { type: "unassign", hosts, role, inherited: "list-members" });
      },
  );
  const announce = ROLES.map(
    (role): Change =>
      (now) =>
        listAsJoining(now, layout, role, joining[role] ?? []),
  );
  const restored = ROLES.flatMap((role) => missing(plan.inventory, role));
  const moved = missingFrom(restored, [...new Set(Object.values(joining).flat())]);
  return inTurn(plan, [
    ...announce,
    ...fill,
    ...thin,
    // Leaving a group can end a role that it passed on, and that the host is to keep.
    ...fill,
    (now) => keepVariables(plan.inventory, now, moved),
    (now) => (deployed ? keepVariables(deployed, now, restored) : []),
  ]);
}

/** The layout in which a `joining` group gives no role, but keeps its hosts from being spare. */
function settled({ joining = {}, others = [], ...layout }: Layout): Layout {
  return { ...layout, others: [...others, ...Object.values(joining)] };
}

function membersOf(inventory: Inventory, layout: Layout, role: Role): string[] {
  return readRoster(inventory, layout).seats[role].map(({ host }) => host.name);
}

function enlist(
  inventory: Inventory,
  layout: Layout,
  role: Role,
  names: readonly string[],
  lead?: string,
): InventoryEdit[] {
  if (names.length === 0) return [];
  const group = homeOfRole(inventory, layout, role);
  const leads = lead !== undefined && names.includes(lead);
  const before = leads ? inventory.groups.get(group)?.hosts[0]?.name : undefined;
  return joinRole(inventory, layout, {
    role,
    group,
    before,
    hosts: names.map((name) => ({ name })),
  });
}

function empty(inventory: Inventory, name: string): InventoryEdit[] {
  const { hosts = [], children = [] } = inventory.groups.get(name) ?? {};
  return [
    ...unlist(name, namesOf(hosts)),
    ...children.map((child) => ({ kind: "remove-child", group: name, child: child.name }) as const),
  ];
}

function listAsJoining(
  inventory: Inventory,
  layout: Layout,
  role: Role,
  names: readonly string[],
): InventoryEdit[] {
  const group = layout.joining?.[role];
  if (group === undefined || names.length === 0) return [];
  const { parent } = layout;
  return [
    { kind: "add-members", group, hosts: names.map((name) => ({ name })) },
    ...(parent === undefined ? [] : [{ kind: "add-child", group: parent, child: group } as const]),
    ...unlist(
      SPARE_GROUP,
      names.filter((name) => lists(inventory, SPARE_GROUP, name)),
    ),
    ...copyGroupFiles(inventory, homeOfRole(inventory, layout, role), group),
  ];
}
