import { EditError } from "../../edits.ts";
import { sameValue } from "../../same-value.ts";
import { membersOf, SECTIONS } from "../entries.ts";
import { toValue } from "../parse.ts";
import { recentTree } from "../recent-trees.ts";
import { contentOf, isFalsy, isNull, type Node, type Pair, textOf, YamlError } from "../tree.ts";
import { type Patch, type Slot, slotsOf } from "./patch.ts";

/** Whether the text holds just what `root` held, with the patch made, and its keys in order. */
export function readsAsPatched(text: string, root: Node | undefined, patch: Patch): boolean {
  try {
    const [read, second] = recentTree(text).documents;
    return !second && isPatched(read, root, patch);
  } catch (error) {
    if (error instanceof YamlError) return false;
    throw error;
  }
}

function isPatched(read: Node | undefined, old: Node | undefined, patch: Patch): boolean {
  const slots = slotsOf(pairsOf(old), patch);
  if (new Set(slots.map((slot) => slot.name)).size < slots.length) {
    throw new EditError("This change would repeat a key in one YAML mapping. Make it in the text.");
  }
  const pairs = pairsOf(read);
  return pairs.length === slots.length && slots.every((slot, index) => fills(pairs[index], slot));
}

function fills(read: Pair | undefined, { name, pair, change }: Slot): boolean {
  if (read?.name !== name) return false;
  if (change.value !== undefined) return sameValue(toValue(read.value), change.value);
  if (!change.inner) return pair ? isSame(read.value, pair.value) : isNull(read.value);
  if (!pair || takesKeys(pair)) return isPatched(read.value, pair?.value, change.inner);
  throw new EditError(`${pair.name} is not written as a mapping. Mend its text first.`);
}

/** Anything else, such as a list of hosts, would be lost under the new keys. */
function takesKeys({ name, value }: Pair): boolean {
  if (contentOf(value).kind === "dict" || isFalsy(value)) return true;
  return SECTIONS.includes(name) && textOf(value) !== undefined;
}

/** Most of a file is untouched, so it is compared without building its values. */
function isSame(oneNode: Node, otherNode: Node): boolean {
  if (oneNode === otherNode) return true;
  const one = contentOf(oneNode);
  const other = contentOf(otherNode);
  if (one.kind === "scalar" && other.kind === "scalar" && one.value === other.value) return true;
  if (one.kind !== "dict" || other.kind !== "dict" || one.tag !== other.tag) {
    return sameValue(toValue(one), toValue(other));
  }
  const others = other.entries.values();
  for (const { name, value } of one.entries.values()) {
    const next = others.next().value;
    if (next?.name !== name || !isSame(value, next.value)) return false;
  }
  return one.entries.size === other.entries.size;
}

function pairsOf(node: Node | undefined): Pair[] {
  return node ? [...membersOf(node).values()] : [];
}
