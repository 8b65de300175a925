import type { Group } from "@/lib/inventory/model.ts";
import type { Plan } from "@/lib/plan/plan.ts";
import { containerizedTitle } from "@/lib/topology/containerized.ts";
import { shownValue } from "@/lib/topology/fact.ts";
import { namesIn } from "@/lib/topology/members.ts";
import type { Containerized, Machine, Topology } from "@/lib/topology/model.ts";
import { byRole, type Role } from "@/lib/topology/roles.ts";
import type { BoardView, Card, ChildGroup, LaneView, PoolView, Toggle } from "./board-view.ts";
import { type CardLabels, cardLabeller } from "./card-labels.ts";
import { distinctLengths } from "./distinct-lengths.ts";
import { summariseLane } from "./summarise-lane.ts";

export function buildBoard(plan: Plan): BoardView {
  const { topology } = plan.context;
  const distinct = distinctLengths([...topology.machines.keys()]);
  const labelsOf = cardLabeller(topology);
  const cards = new Map<string, Card>();
  const zones = new Set<string>();
  for (const machine of topology.machines.values()) {
    const card = cardOf(machine, distinct[cards.size] ?? machine.name.length, labelsOf(machine));
    cards.set(card.name, card);
    if (card.zone !== null) zones.add(card.zone);
  }
  const { containerized } = topology;
  const toggle = toggleOf(containerized);
  return {
    cards,
    lanes: byRole((role) => laneOf(role, plan)),
    spare: topology.spare.map(({ name }) => name),
    zones: [...zones].sort(),
    containerized: toggle && { ...toggle, own: containerized.value.definition !== null },
  };
}

function cardOf(machine: Machine, distinct: number, { labels, keyLabels }: CardLabels): Card {
  const { name, roles, node } = machine;
  return {
    name,
    distinct,
    roles,
    address: shownValue(machine.address) ?? null,
    zone: shownValue(machine.zone) ?? null,
    labels,
    keyLabels,
    schedulable: shownValue(node?.schedulable) ?? null,
    containerized: toggleOf(machine.containerized),
  };
}

function toggleOf(containerized: Containerized): Toggle | null {
  const { value, unavailable, absent } = containerized;
  if (absent) return null;
  const label = containerizedTitle(containerized);
  const owner = value.definition?.owner;
  const from = owner?.kind === "group" ? owner.name : null;
  return { on: shownValue(value) ?? null, own: owner?.kind === "host", from, unavailable, label };
}

function laneOf(role: Role, plan: Plan): LaneView {
  const { topology } = plan.context;
  const { title, group, about } = plan.installer.lanes[role];
  const pools = role === "node" && topology.pools.length > 1 ? poolsOf(topology) : [];
  const children = group === null ? [] : childrenOf(group, plan);
  const pooled = new Set(pools.map((pool) => pool.title));
  return {
    role,
    title,
    group,
    about,
    summary: summariseLane(role, topology),
    hosts: namesIn(topology, role),
    pools,
    children: children.filter(({ name }) => !pooled.has(name)),
  };
}

function poolsOf({ pools, members }: Topology): PoolView[] {
  const hosts = new Map(pools.map(({ id }) => [id, [] as string[]]));
  for (const { machine } of members.node) {
    for (const pool of machine.node?.pools ?? []) hosts.get(pool)?.push(machine.name);
  }
  return pools.map(({ id, title, detail }) => ({ id, title, detail, hosts: hosts.get(id) ?? [] }));
}

function childrenOf(group: string, { inventory }: Plan): ChildGroup[] {
  const below = new Set<Group>(inventory.groups.get(group)?.children);
  // A Set's loop also visits what is added during it.
  for (const { children } of below) for (const child of children) below.add(child);
  return [...below].map(({ name }) => ({
    name,
    hosts: inventory.members(name).map((host) => host.name),
  }));
}
