import { LIMITS } from "../limits.ts";
import { LimitError } from "../model.ts";
import { type Change, changedLines, startsLine } from "./changed-lines.ts";
import { entriesOf } from "./entries.ts";
import { parseTree } from "./parse.ts";
import { shifted, shiftedPair } from "./shift.ts";
import { childrenOf, type Dict, type Node, type Pair, type Tree, YamlError } from "./tree.ts";

/** Tabs, byte-order marks, directives and document markers mean what their surroundings make them. */
const NEEDS_CONTEXT = /[\t\uFEFF]|^(?:%|---|\.\.\.)/m;

/**
 * What `parseTree(after)` gives, for the cost of parsing only the keys around the lines that differ.
 * Null where those keys may not stand alone, or hold a fault: then the whole text must be parsed.
 */
export function reparse(before: string, tree: Tree, after: string): Tree | null {
  const [root] = tree.documents;
  if (!isBlock(root) || !isPlain(tree)) return null;
  const change = changedLines(before, after);
  const next =
    change.to <= root.from ? belowComments(root, change) : within(root, before.length, 0, change);
  return next && { ...tree, documents: [next] };
}

function belowComments(root: Dict, { before, after, from, to, growth }: Change): Node | null {
  // The parser takes an indented tag or anchor on the first line that it rejects on any other.
  if (root.from < root.start) return null;
  const idle = (lines: string): boolean => parseAlone(lines)?.length === 0;
  const onlyComments = idle(before.slice(from, to)) && idle(after.slice(from, to + growth));
  return onlyComments && before[to] !== "\uFEFF" ? shifted(root, growth) : null;
}

/** `end` is where the lines that belong to `dict` stop, trailing comments included. */
function within(dict: Dict, end: number, depth: number, change: Change): Dict | null {
  const { pairs } = dict;
  // The run starts with a line that has not changed, so all above it ends where it did.
  const first = pairs.findLastIndex(({ key }) => key.from < change.from);
  const next = pairs.findLastIndex(({ key }) => key.from < change.to) + 1;
  const [pair, follower] = [pairs[first], pairs[next]];
  const runEnd = follower ? lineOpenedBy(follower, change.before) : end;
  if (!pair || runEnd === null) return null;
  // An empty value is placed after the next colon or dash, even one that starts a later key.
  if (follower && /[-:]/.test(change.before.charAt(follower.key.from))) return null;

  let run: readonly Pair[] | null;
  if (next === first + 1 && isBlock(pair.value) && pair.value.start < change.from) {
    const value = within(pair.value, runEnd, depth + 1, change);
    run = value && [{ ...pair, value }];
  } else run = parseRun(pair, runEnd, depth, change);
  if (!run) return null;

  const below = pairs.slice(next).map((each) => shiftedPair(each, change.growth));
  const all = pairs.slice(0, first).concat(run, below);
  const replaced: Pair[] = [];
  const entries = entriesOf(all, replaced);
  const to = all.at(-1)?.value.to ?? dict.to;
  return replaced.length > 0 ? null : { ...dict, to, pairs: all, entries };
}

function parseRun(first: Pair, end: number, depth: number, change: Change): Pair[] | null {
  const start = lineOpenedBy(first, change.before);
  if (start === null) return null;
  // A copy: values cut from a slice would each keep the whole of this version's text in memory.
  const lines = structuredClone(change.after.slice(start, end + change.growth));
  const [run] = parseAlone(lines) ?? [];
  if (!isBlock(run) || !standsAlone(run, depth)) return null;
  if (run.pairs.some((pair) => lineOpenedBy(pair, lines) === null)) return null;
  return run.pairs.map((pair) => shiftedPair(pair, start));
}

function parseAlone(lines: string): readonly Node[] | null {
  if (NEEDS_CONTEXT.test(lines)) return null;
  try {
    const tree = parseTree(lines);
    return isPlain(tree) ? tree.documents : null;
  } catch (error) {
    if (error instanceof YamlError || error instanceof LimitError) return null;
    throw error;
  }
}

/** Each of these ties one part of a text to another. */
function isPlain({ documents, aliases, replaced, masked }: Tree): boolean {
  return documents.length <= 1 && aliases.length + replaced.length === 0 && !masked;
}

/** An anchor's name must be unique in the whole text, and nesting counts from its root. */
function standsAlone(node: Node, depth: number): boolean {
  if (node.anchor !== null || depth >= LIMITS.nesting) return false;
  return childrenOf(node).every((child) => standsAlone(child, depth + 1));
}

/** Where the key's line starts, if only indentation precedes it. */
function lineOpenedBy({ key }: Pair, text: string): number | null {
  let start = key.from;
  while (text[start - 1] === " ") start--;
  return startsLine(text, start) ? start : null;
}

function isBlock(node: Node | undefined): node is Dict {
  return node?.kind === "dict" && !node.flow;
}
