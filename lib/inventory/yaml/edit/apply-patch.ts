import { applySplices } from "../../apply-step.ts";
import { EditError, type Splice } from "../../edits.ts";
import { lineEnding } from "../../lines.ts";
import { childrenOf, type Node, type Tree } from "../tree.ts";
import { Layout } from "./layout.ts";
import type { Patch } from "./patch.ts";
import { readsAsPatched } from "./read-back.ts";
import { handOverAnchors, unsettledBy } from "./shared-anchors.ts";
import { Speller } from "./speller.ts";
import { type Cut, Splicer } from "./splicer.ts";

/** The splices that make a patch. They are read back first, so an odd layout cannot lose data. */
export function splicesFor(file: string, text: string, tree: Tree, patch: Patch): Splice[] {
  if (patch.size === 0) return [];
  const [root] = tree.documents;
  const ended = /^\uFEFF?$|[\r\n]$/.test(text);
  const cuts = cutsFor(new Layout(ended ? text : text + lineEnding(text), root), tree, patch);
  const ways = ended ? [cuts] : withoutFinalBreak(text, root, cuts);
  const sound = ways.find((way) => readsAsPatched(applySplices(text, way), root, patch));
  if (sound) return sound.map((cut) => ({ file, ...cut }));
  throw new EditError(`This change cannot be written into ${file} safely. Make it in the text.`);
}

function cutsFor(layout: Layout, tree: Tree, patch: Patch): Cut[] {
  function splice(unsettled: ReadonlySet<Node>): { speller: Speller; splicer: Splicer } {
    const speller = new Speller(layout, tree.json, unsettled);
    const splicer = new Splicer(layout, speller);
    splicer.root(tree.documents[0], patch);
    return { speller, splicer };
  }

  const trial = splice(new Set()).splicer;
  const unsettled = unsettledBy(tree, trial);
  if (unsettled.size === 0) return joined(trial.cuts);
  const { speller, splicer } = splice(unsettled);
  const { cuts } = splicer;
  const handedOver = handOverAnchors(tree, unsettled, { layout, speller, cuts });
  return joined(
    [...handedOver, ...cuts].sort((one, other) => one.from - other.from || one.to - other.to),
  );
}

/** Cuts that touch become one, since splices at the same offset have no order. */
function joined(cuts: readonly Cut[]): Cut[] {
  const all: Cut[] = [];
  for (const cut of cuts) {
    const last = all.at(-1);
    if (last?.to !== cut.from) all.push(cut);
    else all[all.length - 1] = { from: last.from, to: cut.to, insert: last.insert + cut.insert };
  }
  return all;
}

/**
 * The cuts were made as if the text ended with a line break. It should still lack one, unless a
 * block scalar, whose value would change, comes last or ceases to.
 */
function withoutFinalBreak(text: string, root: Node | undefined, cuts: readonly Cut[]): Cut[][] {
  const eol = lineEnding(text);
  const last = cuts.at(-1);
  if (!last || last.to <= text.length) return [[...cuts]];
  const others = cuts.slice(0, -1);
  const from = Math.min(last.from, text.length);
  const insert = (last.from > text.length ? eol : "") + last.insert;
  const broken = { from, to: text.length, insert };
  const unbroken = insert
    ? { ...broken, insert: insert.slice(0, -eol.length) }
    : { ...broken, from: Math.max(from - (text.startsWith("\r\n", from - 2) ? 2 : 1), 0) };
  const header = root ? lastLeaf(root).start + 1 : 0;
  const stripping = { from: header, to: header, insert: "-" };
  return [
    [...others, unbroken],
    [...others, broken],
    ...(header < from ? [[...others, stripping, unbroken]] : []),
  ];
}

function lastLeaf(node: Node): Node {
  const last = childrenOf(node).at(-1);
  return last ? lastLeaf(last) : node;
}
