import { remember } from "@/lib/inventory/collections.ts";
import { shownValue } from "@/lib/topology/fact.ts";
import type { Labels, Machine, Topology } from "@/lib/topology/model.ts";
import type { Card } from "./board-view.ts";

export type CardLabels = Pick<Card, "labels" | "keyLabels">;

interface Spellings {
  readonly values: readonly string[];
  readonly byZone: Map<string | undefined, CardLabels>;
}

/** Labels that Kubernetes or the installer sets, and that the pools already show. */
const ROUTINE = /(?:kubernetes|k8s)\.io\//;
const NO_LABELS: Labels = new Map();

/** What each host's card shows of its labels. Hosts that share their labels share the answer. */
export function cardLabeller(topology: Topology): (machine: Machine) => CardLabels {
  const universal = universalLabels(topology);
  const seen = new Map<Labels, Spellings>();
  return (machine) => {
    const labels = labelsOf(machine);
    const zone = shownValue(machine.zone);
    const hostname = shownValue(machine.hostname);
    const repeatsName = (value: string): boolean => value === machine.name || value === hostname;
    const spell = (): CardLabels => {
      const pairs = [...labels].filter(([, value]) => !repeatsName(value));
      const telling = pairs.filter(
        ([key, value]) => value !== zone && !universal.has(key) && !ROUTINE.test(key),
      );
      return { labels: pairs.map(print), keyLabels: telling.map(print).join(" ") };
    };
    const { values, byZone } = remember(seen, labels, noSpellings);
    return values.some(repeatsName) ? spell() : remember(byZone, zone, spell);
  };
}

function noSpellings(labels: Labels): Spellings {
  return { values: [...labels.values()], byZone: new Map() };
}

function labelsOf({ node }: Machine): Labels {
  return shownValue(node?.labels) ?? NO_LABELS;
}

function print([key, value]: readonly [string, string]): string {
  return `${key}=${value}`;
}

/** What every one of several nodes has says nothing about any of them. */
function universalLabels({ nodes }: Topology): Labels {
  const [first, second] = nodes;
  const shared = new Map(first && second ? labelsOf(first) : null);
  for (const labels of new Set(nodes.map(labelsOf))) {
    for (const [key, value] of shared) if (labels.get(key) !== value) shared.delete(key);
  }
  return shared;
}
