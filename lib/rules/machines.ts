import { memoise } from "../inventory/memoise.ts";
import type { Machine, Topology } from "../topology/model.ts";
import type { Undecided } from "./rule.ts";

/** The hosts that the installer acts on: all but the spare ones. */
export const clusterMachines = memoise((topology: Topology): readonly Machine[] => {
  const spare = new Set(topology.spare);
  return [...topology.machines.values()].filter((machine) => !spare.has(machine));
});

export function namesOf(named: readonly { readonly name: string }[]): string[] {
  return named.map(({ name }) => name);
}

/** The first doubt among the hosts' facts: one is enough to say that a rule is incomplete. */
export function* firstDoubt<T>(
  items: readonly T[],
  factOf: (item: T) => { readonly known: true } | { readonly reason: string } | null,
): Iterable<Undecided> {
  for (const item of items) {
    const fact = factOf(item);
    if (fact && "reason" in fact) return yield { undecided: fact.reason };
  }
}
