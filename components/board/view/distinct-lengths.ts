import { sharedKeys } from "@/lib/inventory/shared-keys.ts";

/**
 * For each name, the length of its leading labels that no other name shares: `app1` of
 * `app1.example.com`, but `db.east` where there is also a `db.west`. An address stays whole.
 */
export function distinctLengths(names: readonly string[]): number[] {
  const lengths = names.map((name) => labelEnd(name, name.search(/[^\d.]|$/)));
  const nameAt = (index: number): string => names[index] ?? "";
  for (let open = names.map((_, index) => index); open.length > 0;) {
    const clashes = sharedKeys(open, (index) => nameAt(index).slice(0, lengths[index]));
    open = [...clashes.values()].flat().filter((index) => lengths[index] !== nameAt(index).length);
    for (const index of open) lengths[index] = labelEnd(nameAt(index), (lengths[index] ?? 0) + 1);
  }
  return lengths;
}

function labelEnd(name: string, from: number): number {
  const dot = name.indexOf(".", from);
  return dot === -1 ? name.length : dot;
}
