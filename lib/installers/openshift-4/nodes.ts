import { remember } from "../../inventory/collections.ts";
import type { Host, Inventory } from "../../inventory/model.ts";
import { byDefault, type Fact, known, knownValue, unknown } from "../../topology/fact.ts";
import type { Labels, NodeFacts, Pool, Taint } from "../../topology/model.ts";
import { CONTROL_PLANE, MASTER } from "../../topology/placement.ts";
import { labelsOfMapping } from "../../topology/selector.ts";
import { reader } from "../shared/host-facts.ts";
import { ZONE_LABEL } from "../shared/kubernetes.ts";
import { type Cluster, stated } from "./cluster.ts";
import { WORKERS } from "./groups.ts";
import { ARCHITECTURE, NODE_LABELS } from "./variables.ts";

export const WORKER_LABEL = "node-role.kubernetes.io/worker";
export const WORKER_POOL: Pool = { id: "worker", title: "workers", detail: WORKERS };

const MASTER_TAINT: Taint = { key: MASTER, value: "", effect: "NoSchedule" };

/** The labels that the plan asks for. They are set once the cluster runs. */
export function declaredLabels(inventory: Inventory): (host: Host) => Fact<Labels> {
  const none = byDefault<Labels>(new Map(), NODE_LABELS);
  const read = reader(inventory, NODE_LABELS, (variables): Fact<Labels> | null => {
    const fact = variables.value(NODE_LABELS);
    if (!fact?.known) return fact;
    const labels = labelsOfMapping(fact.value);
    return labels ? known(labels, fact) : unknown(`${NODE_LABELS} is not a mapping`, fact);
  });
  return (host) => read(host) ?? none;
}

type NodeReader = (host: Host, master: boolean, zone: string | undefined) => NodeFacts;

/** Nodes that are alike share their facts, so that placement is worked out once for them all. */
export function nodeReader(cluster: Cluster): NodeReader {
  const labelsOf = declaredLabels(cluster.variables.inventory);
  const alike = new Map<Fact<Labels>, Map<string, NodeFacts>>();
  return (host, master, zone) => {
    const declared = labelsOf(host);
    const kinds = remember(alike, declared, () => new Map<string, NodeFacts>());
    return remember(kinds, `${master} ${zone ?? ""}`, () => ({
      labels: declared.known
        ? known(new Map([...ownLabels(cluster, master, zone), ...declared.value]), declared)
        : declared,
      taints: byDefault(master && !cluster.schedulableMasters ? [MASTER_TAINT] : []),
      schedulable: byDefault(!master || cluster.schedulableMasters),
      pools: master ? [] : [WORKER_POOL.id],
    }));
  };
}

function ownLabels(cluster: Cluster, master: boolean, zone: string | undefined): Labels {
  const architecture = knownValue(stated(cluster.variables, ARCHITECTURE)) ?? "amd64";
  const labels = new Map([
    ["kubernetes.io/os", "linux"],
    ["kubernetes.io/arch", architecture],
  ]);
  if (master) labels.set(MASTER, "").set(CONTROL_PLANE, "");
  if (!master || cluster.schedulableMasters) labels.set(WORKER_LABEL, "");
  if (zone) labels.set(ZONE_LABEL, zone);
  return labels;
}
