import type { Owner } from "./model.ts";

export function hostOwner(name: string): Owner {
  return { kind: "host", name };
}

export function distinctOwners(owners: readonly Owner[]): Owner[] {
  return [...new Map(owners.map((owner) => [`${owner.kind} ${owner.name}`, owner])).values()];
}
