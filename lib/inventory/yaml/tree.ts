import type { Value } from "../value.ts";

interface Written {
  /** Where it starts, its anchor and tag included. An empty value sits right after its colon. */
  readonly from: number;
  /** Where it ends, before any comment or line break. */
  readonly to: number;
  /** Where it starts, after its anchor and tag. */
  readonly start: number;
  readonly anchor: string | null;
  /** A core tag's short name (`str`), or a local tag with its mark (`!vault`). */
  readonly tag: string | null;
}

export interface Scalar extends Written {
  readonly kind: "scalar";
  readonly style: "plain" | "single" | "double" | "block";
  readonly value: Value;
}

export interface List extends Written {
  readonly kind: "list";
  readonly flow: boolean;
  readonly items: readonly Node[];
}

export interface Dict extends Written {
  readonly kind: "dict";
  readonly flow: boolean;
  /** As written, with merge keys and duplicates. */
  readonly pairs: readonly Pair[];
  /** As Ansible sees it: merged keys first, and the last of each duplicate in the first's place. */
  readonly entries: ReadonlyMap<string, Pair>;
}

export interface Alias extends Written {
  readonly kind: "alias";
  readonly target: Content;
}

export interface Pair {
  /** The key as JSON prints it: `no` is "false". */
  readonly name: string;
  readonly key: Node;
  readonly value: Node;
  /** It is a `<<` key. */
  readonly merges: boolean;
  /** It stands inside braces. */
  readonly flow: boolean;
}

/** Keys from the root down, through aliases and merges. */
export type Path = readonly string[];

export type Content = Scalar | List | Dict;
export type Node = Content | Alias;

export interface Tree {
  readonly documents: readonly Node[];
  /** In the order of the text. */
  readonly aliases: readonly Alias[];
  /** Each pair that a later one with the same key replaces. */
  readonly replaced: readonly Pair[];
  /** The text is JSON, whose numbers are read otherwise. */
  readonly json: boolean;
  /** It has a layout that only Ansible's reader takes, which was hidden from the parser. */
  readonly masked: boolean;
}

/** Text that Ansible's YAML reader rejects. The message never quotes the text. */
export class YamlError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function contentOf(node: Node): Content {
  return node.kind === "alias" ? node.target : node;
}

export function isNull(node: Node): boolean {
  const content = contentOf(node);
  return content.kind === "scalar" && content.value === null;
}

/** The text that a node holds, if it is text. */
export function textOf(node: Node): string | undefined {
  const content = contentOf(node);
  return content.kind === "scalar" && typeof content.value === "string" ? content.value : undefined;
}

export function childrenOf(node: Node): readonly Node[] {
  if (node.kind === "dict") return node.pairs.flatMap((pair) => [pair.key, pair.value]);
  return node.kind === "list" ? node.items : [];
}

/** As Python sees it. */
export function isFalsy(node: Node): boolean {
  const content = contentOf(node);
  if (content.kind === "scalar") return !content.value;
  return (content.kind === "list" ? content.items.length : content.entries.size) === 0;
}
