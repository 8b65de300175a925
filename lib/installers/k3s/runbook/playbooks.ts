import type { InventoryEdit } from "../../../inventory/edits.ts";
import type { Context } from "../../../rules/rule.ts";
import { machinesIn } from "../../../topology/members.ts";
import type { PlaybookRun, Transition } from "../../runbook.ts";
import { reorderRole } from "../../shared/membership.ts";
import { writeAll } from "../../shared/write-all.ts";
import { endpointVariable, isCollection } from "../dialect.ts";
import { firstOf, machineAtEndpoint, pickedBy, statedEndpoint } from "../endpoints.ts";
import { groupsOf, layoutOf } from "../groups.ts";

export const KUBECTL = ["k3s", "kubectl"];

/** The older playbooks, and the forks of them, lie at the top of the checkout. */
export function playbook({ target }: Transition, name: "site" | "reset"): string {
  return `${isCollection(target.inventory) ? "playbooks/" : ""}${name}.yml`;
}

/** The installed server that is to come first: the present first one, for as long as it stays. */
export function leadOf({ roles: { master } }: Transition): string | undefined {
  const [first] = master.before;
  return master.staying.find((host) => host === first) ?? master.staying[0] ?? first;
}

/** A run of site.yml in which `lead` is the first server, since a new one would found a cluster. */
export function siteRun(
  transition: Transition,
  lead: string | undefined,
  options: readonly string[],
): PlaybookRun {
  const edits = (staged: Context): InventoryEdit[] => (lead ? ledBy(staged, lead) : []);
  return { playbook: playbook(transition, "site"), options, edits };
}

function ledBy(staged: Context, lead: string): InventoryEdit[] {
  const { inventory, topology } = staged;
  const servers = machinesIn(topology, "master");
  const before = servers[0]?.name ?? null;
  if (!servers.some(({ name }) => name === lead)) return [];
  // The plan may name a server that has yet to join.
  const named = machineAtEndpoint(inventory, servers);
  const astray = named && named.name !== lead && !pickedBy(statedEndpoint(inventory));
  const endpoint = { [endpointVariable(inventory)]: firstOf(groupsOf(inventory).master) };
  const order = { type: "reorder", hosts: [lead], role: "master", before } as const;
  return [
    ...reorderRole(inventory, layoutOf(inventory), order),
    ...(astray && topology.api.kind === "direct" ? writeAll(staged, endpoint) : []),
  ];
}
