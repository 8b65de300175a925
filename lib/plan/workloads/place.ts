import { remember } from "../../inventory/collections.ts";
import { memoise } from "../../inventory/memoise.ts";
import { byDefault, type Fact } from "../../topology/fact.ts";
import type { Component, Selector, Topology } from "../../topology/model.ts";
import { type Placement, placementOf } from "../../topology/placement.ts";

export type Cluster = Pick<Topology, "nodes" | "unknowableLabels">;
export type Admission = Pick<Component, "tolerations" | "daemon">;

export const ADMITTED_ANYWHERE: Admission = { tolerations: byDefault([{}]), daemon: true };

const unions = memoise<Cluster["nodes"], Map<string, Placement>>(() => new Map());

/** Where pods can run that need any one of several selectors. */
export function placeAny(
  cluster: Cluster,
  selectors: readonly Fact<Selector>[],
  { tolerations, daemon }: Admission,
): Placement {
  const placements = selectors.map((selector) =>
    placementOf(cluster, { selector, tolerations, daemon }),
  );
  if (placements.length === 1 && placements[0]) return placements[0];
  const key = JSON.stringify([
    [...selectors, tolerations].map((fact) => (fact.known ? fact.value : fact.reason)),
    daemon,
  ]);
  return remember(unions(cluster.nodes), key, () => unite(cluster, placements));
}

function unite({ nodes }: Cluster, placements: readonly Placement[]): Placement {
  const among = (part: "fits" | "maybe" | "barred"): Set<unknown> =>
    new Set(placements.flatMap((placement) => placement[part]));
  const [fitting, possible, kept] = [among("fits"), among("maybe"), among("barred")];
  const maybe = nodes.filter((node) => possible.has(node) && !fitting.has(node));
  return {
    fits: nodes.filter((node) => fitting.has(node)),
    maybe,
    barred: nodes.filter((node) => kept.has(node)),
    doubt: (maybe.length > 0 && placements.find(({ doubt }) => doubt)?.doubt) || null,
  };
}
