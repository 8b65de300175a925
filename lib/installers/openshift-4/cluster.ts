import { memoise } from "../../inventory/memoise.ts";
import type { Inventory } from "../../inventory/model.ts";
import { byDefault, type Fact, known, knownValue } from "../../topology/fact.ts";
import { asText, type Variables } from "../../topology/variables.ts";
import { clusterVariables } from "../shared/roster.ts";
import { CLUSTER_GROUP, rosterOf } from "./groups.ts";
import {
  BASE_DOMAIN,
  CLUSTER_NAME,
  FAMILIES,
  type Family,
  IPV4,
  IPV6,
  PLATFORM,
  vipsOf,
} from "./variables.ts";

/** What the plan says of the cluster as a whole. It holds for every release. */
export interface Cluster {
  readonly variables: Variables;
  /** `NAME.BASE_DOMAIN`, under which all of its names lie. */
  readonly domain: Fact<string> | null;
  readonly platform: Fact<string>;
  /** The platform is baremetal, where the cluster holds two virtual IPs itself. */
  readonly usesVips: boolean;
  /** The primary one first. */
  readonly families: readonly [Family, ...Family[]];
  readonly singleNode: boolean;
  readonly schedulableMasters: boolean;
}

export const clusterOf: (inventory: Inventory) => Cluster = memoise((inventory: Inventory) => {
  const { master, node } = rosterOf(inventory).seats;
  const variables = clusterVariables(inventory, master[0]?.host, CLUSTER_GROUP);
  const hasVip = FAMILIES.flatMap(vipsOf).some((name) => stated(variables, name));
  const platform =
    stated(variables, PLATFORM) ?? byDefault(hasVip ? "baremetal" : "none", PLATFORM);
  return {
    variables,
    domain: domainOf(variables),
    platform,
    usesVips: knownValue(platform) === "baremetal",
    families: familiesOf(variables),
    singleNode: master.length === 1 && node.length === 0,
    schedulableMasters: node.length < 2,
  };
});

/** A variable's text. One that is left empty is as good as unset. */
export function stated(variables: Variables, name: string): Fact<string> | null {
  const fact = variables.value(name);
  if (!fact || (fact.known && (fact.value === "" || fact.value === null))) return null;
  // No Ansible runs the plan, so its reading of `010`, `on` or a MAC of digits is never meant.
  const retyped = fact.known && /^(?:number|boolean)$/.test(typeof fact.value);
  const spelling = retyped && /^["']?([\w.:]+)["']?$/.exec(fact.definition?.written ?? "")?.[1];
  return spelling ? known(spelling, fact) : variables.text(name);
}

/** Servers, written as a list or as text with commas or spaces between them. */
export function statedList(variables: Variables, name: string): Fact<string[]> | null {
  const list = variables.list(name);
  const fact = list?.known ? known(list.value.map(asText).join(), list) : stated(variables, name);
  if (!fact?.known) return fact;
  const items = fact.value.split(/[\s,]+/).filter((item) => item !== "");
  return items.length > 0 ? known(items, fact) : null;
}

function domainOf(variables: Variables): Fact<string> | null {
  const name = stated(variables, CLUSTER_NAME);
  const base = stated(variables, BASE_DOMAIN);
  if (!name || !base) return null;
  if (!name.known) return name;
  if (!base.known) return base;
  const secret = name.secret || base.secret;
  return known(`${name.value}.${base.value.replace(/\.$/, "")}`, { ...base, secret });
}

function familiesOf(variables: Variables): Cluster["families"] {
  const isUsed = ({ machineNetwork, clusterNetwork, serviceNetwork }: Family): boolean =>
    [machineNetwork, clusterNetwork, serviceNetwork].some((name) => stated(variables, name));
  if (!isUsed(IPV6)) return [IPV4];
  return isUsed(IPV4) ? [IPV4, IPV6] : [IPV6];
}
