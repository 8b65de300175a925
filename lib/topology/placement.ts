import { remember } from "../inventory/collections.ts";
import { memoise } from "../inventory/memoise.ts";
import type { Fact } from "./fact.ts";
import type {
  Component,
  Labels,
  NodeFacts,
  NodeMachine,
  Selector,
  Taint,
  Topology,
} from "./model.ts";
import { printSelector, satisfies } from "./selector.ts";

/** Where a component's pods can run. Each list keeps the order of the nodes. */
export interface Placement {
  readonly fits: readonly NodeMachine[];
  /** Nodes that may fit: something that decides it is unknown. */
  readonly maybe: readonly NodeMachine[];
  /** Nodes that have the labels, but are unschedulable or tainted. */
  readonly barred: readonly NodeMachine[];
  /** Why `maybe` is not empty. Completes "Not checked, because …". */
  readonly doubt: string | null;
}

type Cluster = Pick<Topology, "nodes" | "unknowableLabels">;
type Pods = Pick<Component, "selector" | "tolerations" | "daemon">;

/** Yes, no, or the reason why it cannot be told. */
type Answer = boolean | string;

const placements = memoise<Cluster["nodes"], Map<string, Placement>>(() => new Map());

/** Computed once for all components that ask the same of a node. */
export function placementOf(cluster: Cluster, pods: Pods): Placement {
  const { selector, tolerations, daemon } = pods;
  const key = JSON.stringify([
    selector.known ? printSelector(selector.value) : [selector.reason],
    tolerations.known ? tolerations.value : tolerations.reason,
    daemon,
  ]);
  return remember(placements(cluster.nodes), key, () => place(cluster, pods));
}

function place({ nodes, unknowableLabels }: Cluster, pods: Pods): Placement {
  const fits: NodeMachine[] = [];
  const maybe: NodeMachine[] = [];
  const barred: NodeMachine[] = [];
  let doubt: string | null = null;
  const selects = selectorTest(pods.selector, unknowableLabels);
  for (const machine of nodes) {
    const selected = selects(machine.node.labels);
    if (selected === false) continue;
    const admitted = admits(machine, pods);
    if (admitted === false) {
      if (selected === true) barred.push(machine);
    } else if (selected === true && admitted === true) {
      fits.push(machine);
    } else {
      maybe.push(machine);
      doubt ??= String(selected === true ? admitted : selected);
    }
  }
  return { fits, maybe, barred, doubt };
}

function selectorTest(
  selector: Fact<Selector>,
  unknowable: readonly string[],
): (labels: Fact<Labels>) => Answer {
  if (!selector.known) return () => selector.reason;
  if (selector.value.length === 0) return () => true;
  const answers = new Map<Labels, Answer>();
  const test = (labels: Labels): Answer => select(labels, selector.value, unknowable);
  return (labels) => (labels.known ? remember(answers, labels.value, test) : labels.reason);
}

function select(labels: Labels, selector: Selector, unknowable: readonly string[]): Answer {
  let answer: Answer = true;
  for (const requirement of selector) {
    const { key } = requirement;
    if (!labels.has(key) && unknowable.includes(key)) {
      answer = `the label ${key} gets its value only once a node runs`;
    } else if (!satisfies(labels, requirement)) {
      return false;
    }
  }
  return answer;
}

export const CONTROL_PLANE = "node-role.kubernetes.io/control-plane";
/** Its name in older versions of Kubernetes. */
export const MASTER = "node-role.kubernetes.io/master";

/** Keeps a node for the cluster's own add-ons. */
export const CRITICAL_ADD_ONS = "CriticalAddonsOnly";

export function reservesNode({ key }: Pick<Taint, "key">): boolean {
  return key === CONTROL_PLANE || key === MASTER || key === CRITICAL_ADD_ONS;
}

/** A master that its role's taint makes unschedulable still takes the pods that tolerate it. */
function isCordoned({ schedulable, taints }: NodeFacts): boolean {
  if (!schedulable.known || schedulable.value) return false;
  return !(taints.known && taints.value.some(reservesNode));
}

function admits({ node }: NodeMachine, { tolerations, daemon }: Pods): Answer {
  const { schedulable, taints } = node;
  if (!daemon && isCordoned(node)) return false;
  if (!taints.known) return taints.reason;
  if (taints.value.length > 0 && blockingTaint(taints.value, tolerations)) {
    return tolerations.known ? false : tolerations.reason;
  }
  return daemon || schedulable.known ? true : schedulable.reason;
}

/** The first taint that keeps the pods off a node. Unknown tolerations tolerate nothing. */
export function blockingTaint(
  taints: readonly Taint[],
  tolerations: Component["tolerations"],
): Taint | undefined {
  const tolerated = ({ key, value, effect }: Taint): boolean =>
    tolerations.known &&
    tolerations.value.some(
      (toleration) =>
        (toleration.key ?? key) === key &&
        (toleration.value ?? value) === value &&
        (toleration.effect ?? effect) === effect,
    );
  return taints.find((taint) => taint.effect !== "PreferNoSchedule" && !tolerated(taint));
}
