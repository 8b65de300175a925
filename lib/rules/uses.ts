import { remember } from "../inventory/collections.ts";
import { memoise } from "../inventory/memoise.ts";
import type { Definition, Host, Owner, Subject } from "../inventory/model.ts";
import { isTemplate } from "../inventory/template.ts";
import type { Value } from "../inventory/value.ts";
import type { Fact, KnownFact, Origin } from "../topology/fact.ts";
import { unknown } from "../topology/fact.ts";
import type { Topology } from "../topology/model.ts";
import { asText, Variables } from "../topology/variables.ts";
import { namesOf } from "./machines.ts";
import type { Context, Fault } from "./rule.ts";

/** A definition that takes effect on a host of the cluster, with its value there. */
export type Use = Fact<Value> & {
  readonly definition: Definition;
  /** The variables of the first such host. */
  readonly scope: Variables;
};

export type KnownUse = Use & KnownFact<Value>;

const NONE: readonly never[] = [];
const spareNames = memoise(({ spare }: Topology) => new Set(namesOf(spare)));
const usesByName = memoise<Context, Map<string, readonly Use[]>>(() => new Map());

/** A variable's values, at the cost of its definitions rather than of the hosts. */
export function usesOf(context: Context, name: string): readonly Use[] {
  const definitions = context.inventory.definitions.get(name);
  if (!definitions) return NONE;
  return remember(usesByName(context), name, () => {
    const uses: Use[] = [];
    for (const definition of definitions) {
      const reader = firstReader(context, definition);
      const scope = reader && new Variables(context.inventory, reader);
      const fact = scope?.value(name);
      if (scope && fact) uses.push({ ...sealed(fact), definition, scope });
    }
    return uses;
  });
}

export function knownUsesOf(context: Context, name: string): readonly KnownUse[] {
  return usesOf(context, name).filter((use): use is KnownUse => use.known);
}

/** Whether any host of the cluster gets the variable. */
export function isInEffect(context: Context, name: string): boolean {
  const definitions = context.inventory.definitions.get(name) ?? NONE;
  return definitions.some((definition) => firstReader(context, definition));
}

function isSpare({ topology }: Context, host: string): boolean {
  return spareNames(topology).has(host);
}

/** The cluster's hosts for which a definition wins. */
export function readersOf(context: Context, definition: Definition): readonly Host[] {
  return context.inventory.hostsUsing(definition).filter(({ name }) => !isSpare(context, name));
}

function firstReader(context: Context, definition: Definition): Subject | undefined {
  const { inventory, cluster } = context;
  const { name, owner } = definition;
  const reads = (subject: Subject): boolean =>
    inventory.lookup(subject, name) === definition &&
    (subject.kind === "group" || !isSpare(context, subject.name));
  if (owner.kind === "host") {
    const host = inventory.hosts.get(owner.name);
    return host && reads(host) ? host : undefined;
  }
  return reads(cluster.subject) ? cluster.subject : inventory.members(owner.name).find(reads);
}

/** A value that comes from a secret elsewhere is not looked into, so that nothing can repeat it. */
export function sealed<T>(fact: Fact<T>): Fact<T> {
  const written = fact.definition?.value;
  const borrowed = fact.secret && typeof written === "string" && isTemplate(written);
  return borrowed ? unknown(`${fact.variable} refers to a secret`, fact) : fact;
}

export function ownersOf(origins: readonly Origin[]): Owner[] {
  return origins.flatMap(({ definition }) => definition?.owner ?? []);
}

/** Points a fault at the values' lines: at the hosts that set them, or else at their groups. */
export function blame(origins: readonly Origin[]): Pick<Fault, "origin" | "hosts" | "groups"> {
  const owners = ownersOf(origins);
  const named = (kind: Owner["kind"]): string[] => [
    ...new Set(namesOf(owners.filter((owner) => owner.kind === kind))),
  ];
  return { origin: origins[0], hosts: named("host"), groups: named("group") };
}

/** A scalar as a message may show it. */
export function shown({ value, secret }: KnownFact<Value>): string {
  if (secret) return "a secret value";
  const text = asText(value);
  if (text === undefined) return value === null ? "null" : "a list or mapping";
  if (text === "") return "empty";
  return text.length > 80 ? `${text.slice(0, 77)}…` : text;
}

export function variablesIn(uses: readonly Use[]): string[] {
  return [...new Set(uses.map(({ definition }) => definition.name))];
}
