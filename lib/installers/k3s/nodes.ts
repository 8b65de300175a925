import { memoise } from "../../inventory/memoise.ts";
import type { Host, Inventory } from "../../inventory/model.ts";
import { byDefault, type Fact, knownValue, mapFact } from "../../topology/fact.ts";
import type { Labels, NodeFacts, Pool, Taint } from "../../topology/model.ts";
import { CONTROL_PLANE, CRITICAL_ADD_ONS, reservesNode } from "../../topology/placement.ts";
import { parseTaint } from "../shared/kubernetes.ts";
import { type Flags, flagsOf } from "./flags/flags.ts";
import { rosterOf } from "./groups.ts";

export const AGENT_POOL: Pool = { id: "agents", title: "agents", detail: "" };

/** What the k3s docs put on a server that is to run no applications. */
export const DEDICATED = `${CRITICAL_ADD_ONS}=true:NoExecute`;

const SCHEDULABLE = byDefault(true);
const IN_POOL = [AGENT_POOL.id];

export function splitLabel(text: string): [key: string, value: string] {
  const equals = text.indexOf("=");
  if (equals < 0) return [text.trim(), ""];
  return [text.slice(0, equals).trim(), text.slice(equals + 1).trim()];
}

function labelsOf(flags: Flags, routine?: Labels): Fact<Labels> {
  return mapFact(flags.list("node-label"), (texts) => {
    const labels = new Map(routine);
    for (const text of texts) if (text !== "") labels.set(...splitLabel(text));
    return labels;
  });
}

export function declaredLabels(inventory: Inventory): (host: Host) => Fact<Labels> {
  const shared = memoise(labelsOf);
  return (host) => shared(flagsOf(inventory, host));
}

const SELF_ASSIGNABLE =
  /^(?:(?:[^/]+\.)?(?:kubelet|node)\.kubernetes\.io\/.*|(?:beta\.)?kubernetes\.io\/(?:arch|os)|beta\.kubernetes\.io\/instance-type|kubernetes\.io\/hostname|(?:topology|failure-domain\.beta)\.kubernetes\.io\/(?:region|zone))$/;

/** The kubelet does not start with a label of Kubernetes' own, but for a few. */
export function isReservedLabel(key: string): boolean {
  return /^(?:[^/]+\.)?(?:kubernetes|k8s)\.io\//.test(key) && !SELF_ASSIGNABLE.test(key);
}

export function isReserving(text: string): boolean {
  const taint = parseTaint(text);
  return taint !== undefined && taint.effect !== "PreferNoSchedule" && reservesNode(taint);
}

function readNode(flags: Flags, routine: Labels, pools: readonly string[]): NodeFacts {
  const texts = flags.list("node-taint");
  const taints = mapFact(texts, (all): Taint[] => all.flatMap((text) => parseTaint(text) ?? []));
  const open = texts.known && !texts.value.some(isReserving);
  return {
    labels: labelsOf(flags, routine),
    taints,
    schedulable: open ? SCHEDULABLE : mapFact(texts, () => false),
    pools,
  };
}

const LINUX: Labels = new Map([["kubernetes.io/os", "linux"]]);
const OF_SERVER: Labels = new Map([...LINUX, [CONTROL_PLANE, "true"]]);

const agentNode = memoise((flags: Flags) => readNode(flags, LINUX, IN_POOL));
const serverNode = memoise((flags: Flags) => readNode(flags, OF_SERVER, []));

export function nodeOf(inventory: Inventory, host: Host): NodeFacts | null {
  const roles = rosterOf(inventory).rolesOf(host);
  if (roles.length === 0) return null;
  const flags = flagsOf(inventory, host);
  if (!roles.includes("master")) return agentNode(flags);
  if (roles.includes("node")) return { ...serverNode(flags), pools: IN_POOL };
  return knownValue(flags.isOn("disable-agent")) ? null : serverNode(flags);
}
