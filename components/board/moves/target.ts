import type { Role } from "@/lib/topology/roles.ts";
import type { BoardView } from "../view/board-view.ts";

export interface RoleTarget {
  readonly kind: "role";
  readonly role: Role;
  readonly pool?: string;
  readonly group?: string;
}

/** A place on the board that hosts come from or go to. */
export type Target =
  | RoleTarget
  | { readonly kind: "spare" }
  | { readonly kind: "leave"; readonly role: Role }
  | { readonly kind: "zone"; readonly zone: string | null }
  | { readonly kind: "new-zone" };

/** The hosts that a gesture acts on. `from` is null for a selection, which can span lanes. */
export interface Grab {
  readonly hosts: readonly string[];
  readonly from: Target | null;
}

export interface Landing {
  readonly target: Target;
  /** The host to go in front of; null for last; absent where no place was picked. */
  readonly before?: string | null;
  /** Gives up the role that the hosts were taken from. */
  readonly moving?: boolean;
}

export function keyOf(target: Target): string {
  return Object.entries(target).flat().join("/");
}

/** The hosts that are there now, in order. */
export function hostsAt(board: BoardView, target: Target): readonly string[] {
  if (target.kind === "spare") return board.spare;
  if (target.kind === "zone") {
    return [...board.cards.values()].filter(({ zone }) => zone === target.zone).map((c) => c.name);
  }
  if (target.kind !== "role") return [];
  const { hosts, pools, children } = board.lanes[target.role];
  const pool = pools.find(({ id }) => id === target.pool);
  return (pool ?? children.find(({ name }) => name === target.group))?.hosts ?? hosts;
}

export function titleOf(board: BoardView, { role, pool, group }: RoleTarget): string {
  const lane = board.lanes[role];
  const part = lane.pools.find(({ id }) => id === pool)?.title ?? group;
  return part === undefined ? lane.title : `${lane.title} (${part})`;
}

/** The installers treat the first master and the first etcd host specially. */
export function hasLeader(role: Role): boolean {
  return role === "master" || role === "etcd";
}

/** The nodes that leave their pool when they join another. A master stays with the masters. */
export function poolChangers({ lanes }: BoardView, hosts: readonly string[]): string[] {
  return without(among(hosts, lanes.node.hosts), lanes.master.hosts);
}

/** `list` with `hosts` in front of `before`, or last. */
export function placed(
  list: readonly string[],
  hosts: readonly string[],
  before?: string | null,
): string[] {
  const rest = without(list, hosts);
  const at = before ? rest.indexOf(before) : -1;
  return at === -1 ? rest.concat(hosts) : rest.slice(0, at).concat(hosts, rest.slice(at));
}

export function without(list: readonly string[], hosts: readonly string[]): string[] {
  const gone = indexOf(hosts, list);
  return list.filter((name) => !gone.has(name));
}

export function among(list: readonly string[], hosts: readonly string[]): string[] {
  const wanted = indexOf(hosts, list);
  return list.filter((name) => wanted.has(name));
}

/** Enough of `hosts` to look `list` up in: to index a whole lane costs more than to scan it. */
function indexOf(hosts: readonly string[], list: readonly string[]): ReadonlySet<string> {
  return new Set(hosts.length > list.length ? among(hosts, list) : hosts);
}
