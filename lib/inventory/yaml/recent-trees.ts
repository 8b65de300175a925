import { parseTree } from "./parse.ts";
import { reparse } from "./reparse.ts";
import type { Tree } from "./tree.ts";

/** Shorter texts parse in no time, and would only push the long ones out. */
const SHORTEST = 10_000;
/** The newest stays even if it is longer, or each edit would parse it three times. */
const MOST_CHARACTERS = 1_500_000;

/** The least recently used first. */
const trees = new Map<string, Tree>();
let characters = 0;

/** An edit needs the tree that was just read, and the next read needs the one that the edit checked. */
export function recentTree(text: string): Tree {
  if (text.length < SHORTEST) return parseTree(text);
  const tree = trees.get(text) ?? fromEarlierVersion(text) ?? parseTree(text);
  if (!trees.delete(text)) characters += text.length;
  trees.set(text, tree);
  for (const oldest of trees.keys()) {
    if (characters <= MOST_CHARACTERS || trees.size === 1) break;
    trees.delete(oldest);
    characters -= oldest.length;
  }
  return tree;
}

/** Of a plan's long files, the one of about this length is most likely the one that was edited. */
function fromEarlierVersion(text: string): Tree | null {
  const alike = [...trees].findLast(([{ length }]) => Math.abs(length - text.length) < length / 5);
  return alike ? reparse(...alike, text) : null;
}
