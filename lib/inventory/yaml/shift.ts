import { entriesOf } from "./entries.ts";
import type { Node, Pair } from "./tree.ts";

/** A copy of a node that holds no alias, as it stands `by` characters further into the text. */
export function shifted(node: Node, by: number): Node {
  if (by === 0) return node;
  const [from, to, start] = [node.from + by, node.to + by, node.start + by];
  if (node.kind === "list") {
    return { ...node, from, to, start, items: node.items.map((item) => shifted(item, by)) };
  }
  if (node.kind !== "dict") return { ...node, from, to, start };
  const pairs = node.pairs.map((pair) => shiftedPair(pair, by));
  return { ...node, from, to, start, pairs, entries: entriesOf(pairs, []) };
}

export function shiftedPair(pair: Pair, by: number): Pair {
  return { ...pair, key: shifted(pair.key, by), value: shifted(pair.value, by) };
}
