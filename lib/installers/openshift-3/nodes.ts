import { remember } from "../../inventory/collections.ts";
import { memoise } from "../../inventory/memoise.ts";
import type { Host, Inventory } from "../../inventory/model.ts";
import { byDefault, type Fact, knownValue, unknown } from "../../topology/fact.ts";
import type { Labels, NodeFacts, Pool, Taint } from "../../topology/model.ts";
import { flagReader, type Reader, reader } from "../shared/host-facts.ts";
import type { Seat } from "../shared/roster.ts";
import { declaredLabels } from "./declared-labels.ts";
import { clusterOf, rosterOf } from "./groups.ts";
import { installedLabels } from "./installed-labels.ts";
import { editsKubelet, NODE_GROUP_NAME, nodeGroupsOf } from "./node-groups.ts";
import { CHILD_POOL, listPools, NODE_GROUP_POOL, type PoolScheme, poolScheme } from "./pools.ts";
import { atLeast } from "./releases.ts";

export const SCHEDULABLE = "openshift_schedulable";

export interface Nodes {
  readonly facts: ReadonlyMap<Host, NodeFacts>;
  readonly pools: readonly Pool[];
}

interface Stated {
  readonly seat: Seat;
  readonly master: boolean;
  readonly declared: Fact<Labels>;
  readonly schedulable: Fact<boolean> | null;
}

/** What the inventory says of each node, which all releases on one side of 3.10 read alike. */
function statedFor(release: string): (inventory: Inventory) => Stated[] {
  return memoise((inventory: Inventory) => {
    const roster = rosterOf(inventory);
    const declaredOf = declaredLabels(inventory, release);
    const schedulableOf = flagReader(inventory, SCHEDULABLE);
    return roster.seats.node.map((seat) => ({
      seat,
      master: roster.rolesOf(seat.host).includes("master"),
      declared: declaredOf(seat.host),
      schedulable: schedulableOf(seat.host),
    }));
  });
}

const withNodeLabels = statedFor("3.9");
const withNodeGroups = statedFor("3.10");

export function readNodes(inventory: Inventory, release: string): Nodes {
  const nodes = (atLeast(release, "3.10") ? withNodeGroups : withNodeLabels)(inventory);
  const scheme = poolScheme(inventory, release);
  const complete = installedLabels(inventory, release);
  const byDefaultOf = defaultSchedulability(inventory, release);
  const hiddenLabels = kubeletArgument<Labels>(inventory, release, "node-labels");
  const hiddenTaints = kubeletArgument<Taint[]>(inventory, release, "register-with-taints");
  const untainted = byDefault([]);
  const lone = nodes.length === 1 && !atLeast(release, "3.10");
  const used = new Set<string>();
  const poolsOf = poolFinder(inventory, scheme, used);
  const facts = new Map<Host, NodeFacts>();
  for (const { seat, master, declared, schedulable: stated } of nodes) {
    const { host } = seat;
    const schedulable = stated ?? byDefaultOf(host, master);
    const pools = poolsOf(seat, knownValue(declared), master);
    // Before node groups, a lone node needs no label to run applications.
    const doesAll = lone && knownValue(schedulable) && pools[0] === "master";
    facts.set(host, {
      labels: hiddenLabels(host) ?? complete(host, declared, master),
      taints: hiddenTaints(host) ?? untainted,
      schedulable,
      pools: doesAll ? [...new Set([...pools, "compute"])] : pools,
    });
  }
  return { facts, pools: listPools(scheme, used) };
}

function defaultSchedulability(
  inventory: Inventory,
  release: string,
): (host: Host, master: boolean) => Fact<boolean> {
  const legacy = !atLeast(release, "3.9");
  const misspelt = flagReader(inventory, "openshift_scheduleable");
  const ofMasters = byDefault(!legacy, SCHEDULABLE);
  const ofOthers = byDefault(true, SCHEDULABLE);
  return (host, master) => (legacy ? misspelt(host) : null) ?? (master ? ofMasters : ofOthers);
}

/** Unknown for the nodes whose kubelet is handed this argument directly. */
function kubeletArgument<T>(inventory: Inventory, release: string, argument: string): Reader<T> {
  const reason = `a kubelet is given its own ${argument}`;
  if (!atLeast(release, "3.10")) {
    return reader<T>(inventory, "openshift_node_kubelet_args", (variables, name) => {
      const fact = variables.value(name);
      return fact?.definition?.written.includes(argument) ? unknown(reason, fact) : null;
    });
  }
  const groups = [...(knownValue(nodeGroupsOf(clusterOf(inventory)))?.values() ?? [])];
  const names = groups.filter(({ entry }) => editsKubelet(entry, argument)).map(({ name }) => name);
  if (names.length === 0) return () => null;
  return reader<T>(inventory, NODE_GROUP_NAME, (variables, name) => {
    const fact = variables.text(name);
    return fact?.known && names.includes(fact.value) ? unknown(reason, fact) : null;
  });
}

function poolFinder(
  inventory: Inventory,
  scheme: PoolScheme,
  used: Set<string>,
): (seat: Seat, labels: Labels | undefined, master: boolean) => readonly string[] {
  const childrenOf = childPools(inventory, scheme);
  const ofLabels = new Map<Labels | undefined, readonly string[]>();
  const find = (
    labels: Labels | undefined,
    master = false,
    covered: readonly string[] = [],
  ): readonly string[] => {
    const special = labels && !master ? scheme.specialOf(labels) : undefined;
    const all = special ? [NODE_GROUP_POOL + special.name] : scheme.rolesOf(labels, master);
    const pools = all.filter((pool) => !covered.includes(pool));
    for (const pool of pools) used.add(pool);
    return pools;
  };
  return ({ host, path: [, child = ""] }, labels, master) => {
    const children = childrenOf.get(host);
    if (!children) return master ? find(labels, true) : remember(ofLabels, labels, find);
    if (scheme.children.has(child)) return children;
    const covered = children.flatMap(
      (pool) => scheme.children.get(pool.slice(CHILD_POOL.length)) ?? [],
    );
    return [...find(labels, master, covered), ...children];
  };
}

/** A host is in the pool of every child group that lists it. */
function childPools(inventory: Inventory, scheme: PoolScheme): Map<Host, readonly string[]> {
  const pools = new Map<Host, readonly string[]>();
  for (const name of scheme.children.keys()) {
    const own = [CHILD_POOL + name];
    for (const host of inventory.members(name))
      pools.set(host, pools.get(host)?.concat(own) ?? own);
  }
  return pools;
}
