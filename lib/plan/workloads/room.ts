import { remember } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import { memoise } from "../../inventory/memoise.ts";
import { knownValue } from "../../topology/fact.ts";
import type { NodeMachine } from "../../topology/model.ts";
import type { Quota } from "../../topology/placed.ts";
import type { Placement } from "../../topology/placement.ts";
import { agree, count, listOf } from "../../topology/wording.ts";
import { type Demands, HOSTNAME } from "./demands.ts";
import type { Spread } from "./manifest.ts";
import type { Cluster } from "./place.ts";

/** How many of a workload's pods one of its constraints leaves room for. */
export interface Room {
  /** With each unknown at its worst, and at its best. */
  readonly least: number;
  readonly most: number;
  /** What leaves no more than `most`, as a clause. */
  readonly cause: string;
  /** Why the two differ. Completes "Not checked, because …". */
  readonly doubt: string | null;
  readonly quota: Quota | null;
}

export interface Setting {
  readonly cluster: Cluster;
  readonly demands: Demands;
  readonly placement: Placement;
}

/** The nodes that count towards a spread's skew, and whose pods do. */
export interface Counted {
  readonly eligible: Placement;
  readonly others: boolean;
}

function isOnePerNode({ bindsHostPort, apartBy }: Demands): boolean {
  return bindsHostPort || apartBy.includes(HOSTNAME);
}

/** The room that host ports and anti-affinity leave. */
export function roomsApart(setting: Setting): Room[] {
  const { demands } = setting;
  const keys = demands.apartBy.filter((key) => key !== HOSTNAME);
  return [
    ...(isOnePerNode(demands) ? [roomByNode(setting)] : []),
    ...keys.map((key) => roomByDomain(setting, key)),
  ];
}

function roomByNode({ demands, placement: { fits, maybe, doubt } }: Setting): Room {
  const most = fits.length + maybe.length;
  const why = demands.bindsHostPort
    ? "each binds a host port"
    : "its anti-affinity allows one a node";
  const cause = `${why}, and only ${count(most, "node")} can run it`;
  return { least: fits.length, most, cause, doubt, quota: null };
}

function roomByDomain({ cluster, demands, placement }: Setting, key: string): Room {
  const sure = domainsOf(cluster, placement.fits, key);
  const all =
    placement.maybe.length > 0
      ? domainsOf(cluster, [...placement.fits, ...placement.maybe], key)
      : sure;
  // A node without the label is in no domain, so the term repels nothing there.
  const free = (nodes: number): number => (nodes === 0 || isOnePerNode(demands) ? nodes : Infinity);
  const isExact = all.unlabelled + all.unknown === 0 && placement.maybe.length === 0;
  return {
    least: Math.max(sure.named.size + free(sure.unlabelled), Math.min(sure.unknown, 1)),
    most: all.named.size + free(all.unlabelled + all.unknown),
    cause: `its anti-affinity allows one for each value of ${key}, and its nodes have only ${listOf([...all.named.keys()])}`,
    doubt: all.doubt ?? placement.doubt,
    quota: isExact ? { domains: [...sure.named.values()], each: 1 } : null,
  };
}

/** No domain may hold more than `maxSkew` above the emptiest, even one that can take no pod. */
export function roomBySpread(
  setting: Setting,
  spread: Spread,
  { eligible, others }: Counted,
): Room {
  const { cluster, placement } = setting;
  const { topologyKey: key, maxSkew, minDomains = 1 } = spread;
  const open = domainsOf(cluster, placement.fits, key);
  const counted = domainsOf(cluster, eligible.fits, key);
  const capacities = capacitiesOf(setting, key);
  const roomAbove = (floor: number): number =>
    capacities.reduce((sum, capacity) => sum + Math.min(capacity, floor + maxSkew), 0);
  const closed = [...counted.named.keys()].filter((domain) => !open.named.has(domain));
  const tooFew = counted.named.size < minDomains;
  const emptiest = capacities.reduce((least, capacity) => Math.min(least, capacity), Infinity);
  const room = roomAbove(tooFew || closed.length > 0 ? 0 : emptiest);

  const rule = `its spread over ${key} allows a skew of ${maxSkew}`;
  const cause = tooFew
    ? `${rule} and asks for ${minDomains} domains, where there ${agree({ length: counted.named.size }, "is", "are")} ${counted.named.size}`
    : closed.length > 0
      ? `${rule}, and ${listOf(closed)} ${agree(closed, "counts but takes", "count but take")} none of its pods`
      : `${rule}, and its smallest domain has room for ${emptiest || "none"}`;
  const doubt =
    placement.doubt ??
    eligible.doubt ??
    counted.doubt ??
    (others && room < Infinity ? "its spread also counts the pods of another workload" : null);
  if (doubt) return { least: others ? 0 : roomAbove(0), most: Infinity, cause, doubt, quota: null };
  const domains = key === HOSTNAME ? null : [...open.named.values()];
  // An unreachable node is tainted, so its domain goes on counting unless taints are honoured.
  const quota = spread.nodeTaintsPolicy === "Honor" ? null : { domains, each: maxSkew };
  return { least: room, most: room, cause, doubt, quota };
}

/** How many pods each domain of a spread has room for, whatever the skew. */
function capacitiesOf({ cluster, demands, placement: { fits } }: Setting, key: string): number[] {
  const perNode = isOnePerNode(demands) ? 1 : Infinity;
  const wider = demands.apartBy.find((other) => other !== HOSTNAME);
  if (key !== HOSTNAME || wider === undefined) {
    const { named } = domainsOf(cluster, fits, key);
    return Array.from(named.values(), ({ length }) =>
      demands.apartBy.includes(key) ? 1 : length * perNode,
    );
  }
  // Of the nodes that share a zone, only one gets a pod.
  const { named, unlabelled, unknown } = domainsOf(cluster, fits, wider);
  return [
    ...[...named.values()].flatMap((nodes) => nodes.map((_, index) => (index === 0 ? 1 : 0))),
    ...Array.from({ length: unlabelled + unknown }, () => perNode),
  ];
}

interface Domains {
  readonly named: ReadonlyMap<string, readonly NodeMachine[]>;
  readonly unlabelled: number;
  readonly unknown: number;
  readonly doubt: string | null;
}

const knownDomains = memoise<readonly NodeMachine[], Map<string, Domains>>(() => new Map());

/** Computed once for all workloads that have the same nodes. */
function domainsOf(cluster: Cluster, nodes: readonly NodeMachine[], key: string): Domains {
  return remember(knownDomains(nodes), key, () => divide(cluster, nodes, key));
}

function divide(cluster: Cluster, nodes: readonly NodeMachine[], key: string): Domains {
  const domainOf = ({ name, node }: NodeMachine): string | undefined =>
    key === HOSTNAME ? name : knownValue(node.labels)?.get(key);
  const labelled = nodes.filter((node) => domainOf(node) !== undefined);
  const isLate = cluster.unknowableLabels.includes(key);
  const unknown = nodes.filter(
    (one) => domainOf(one) === undefined && (isLate || !one.node.labels.known),
  ).length;
  return {
    named: groupBy(labelled, (node) => domainOf(node) ?? ""),
    unlabelled: nodes.length - labelled.length - unknown,
    unknown,
    doubt: unknown > 0 ? `the label ${key} is not known for every node` : null,
  };
}
