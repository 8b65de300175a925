import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml";
import type { Value } from "../value.ts";
import { Anchors } from "./anchors.ts";
import { entriesOf, toPair } from "./entries.ts";
import type { Events } from "./events.ts";
import { resolvePlain, resolveTagged } from "./scalars.ts";
import { type Content, type Node, type Pair, type Scalar, type Tree, YamlError } from "./tree.ts";
import { skipTrivia, trimEnd } from "./trivia.ts";

const ABSENT = -1;
const DICT_TAGS = ["map", "python/dict", "set", "!unsafe", "!"];
const LIST_TAGS = ["seq", "omap", "pairs", "!unsafe", "!"];

type ContentEvent = ScalarEvent | SequenceEvent | MappingEvent;

/** Builds nodes from js-yaml's events, which give neither ends nor the places of empty values. */
export class Composer {
  private readonly text: string;
  private readonly events: readonly Event[];
  private readonly masked: boolean;
  private readonly json: boolean;
  private readonly anchors = new Anchors();
  private readonly replaced: Pair[] = [];
  private next = 0;
  /** The end of the last thing read. */
  private cursor = 0;

  constructor(text: string, { events, masked }: Events, json: boolean) {
    this.text = text;
    this.events = events;
    this.masked = masked;
    this.json = json;
  }

  compose(): Tree {
    const documents: Node[] = [];
    while (this.events[this.next++]?.type === EVENT_ID.DOCUMENT) {
      this.anchors.startDocument();
      documents.push(this.node(0, false));
      this.next++;
    }
    const { anchors, replaced, json, masked } = this;
    return { documents, aliases: anchors.aliases, replaced, json, masked };
  }

  private node(depth: number, isKey: boolean): Node {
    const event = this.events[this.next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) {
      throw new YamlError("A value is missing", this.cursor);
    }
    if (event.type === EVENT_ID.ALIAS)
      return this.alias(event.anchorStart - 1, event.anchorEnd, depth);
    if (event.type === EVENT_ID.SCALAR && isKey && this.isMaskedAlias(event)) {
      return this.alias(event.valueStart, event.valueEnd, depth);
    }
    this.anchors.count(depth);
    if (event.anchorStart === ABSENT) return this.content(event, depth, isKey);
    return this.anchors.define(depth, () => this.content(event, depth, isKey));
  }

  private isMaskedAlias(event: ScalarEvent): boolean {
    return event.style === SCALAR_STYLE.PLAIN && this.text[event.valueStart] === "*";
  }

  private alias(from: number, to: number, depth: number): Node {
    this.cursor = to;
    return this.anchors.refer(this.text.slice(from + 1, to), from, depth);
  }

  private content(event: ContentEvent, depth: number, isKey: boolean): Content {
    const anchor =
      event.anchorStart === ABSENT ? null : this.text.slice(event.anchorStart, event.anchorEnd);
    const tag = event.tagStart === ABSENT ? null : this.tagOf(event);
    this.cursor = Math.max(this.cursor, event.anchorEnd, event.tagEnd);
    if (event.type === EVENT_ID.SCALAR) return this.scalar(event, anchor, tag, isKey);

    const { start } = event;
    const from = firstOf(event, start);
    if (tag !== null && !(event.type === EVENT_ID.MAPPING ? DICT_TAGS : LIST_TAGS).includes(tag)) {
      throw new YamlError("Ansible knows no such tag for a list or mapping", from);
    }
    const flow = event.style === COLLECTION_STYLE.FLOW;
    // `[a: 1]` holds a flow mapping with no braces.
    const bracketed = flow && this.text[start] === (event.type === EVENT_ID.MAPPING ? "{" : "[");
    this.cursor = bracketed ? start + 1 : start;
    if (event.type === EVENT_ID.SEQUENCE) {
      const items: Node[] = [];
      while (this.hasMore()) items.push(this.node(depth + 1, false));
      return { kind: "list", from, to: this.close(bracketed), start, anchor, tag, flow, items };
    }
    const pairs: Pair[] = [];
    while (this.hasMore()) pairs.push(this.pair(depth + 1, flow));
    const entries = entriesOf(pairs, this.replaced);
    const to = this.close(bracketed);
    return { kind: "dict", from, to, start, anchor, tag, flow, pairs, entries };
  }

  private pair(depth: number, flow: boolean): Pair {
    const key = this.node(depth, true);
    const value = this.node(depth, false);
    const bare = flow && value.to === key.to + 1 && key.kind === "scalar" && key.style === "plain";
    if (bare && /[,\]}]/.test(this.text.charAt(value.to))) {
      throw new YamlError("Inside brackets, a colon needs a space after it", key.to);
    }
    return toPair(key, value, flow);
  }

  private hasMore(): boolean {
    return this.events[this.next]?.type !== EVENT_ID.POP;
  }

  private close(bracketed: boolean): number {
    this.next++;
    if (bracketed) this.cursor = skipTrivia(this.text, this.cursor, ",") + 1;
    return this.cursor;
  }

  private tagOf({ tagStart, tagEnd }: ContentEvent): string {
    return this.text.slice(tagStart, tagEnd).replace(/^!!|^!<(?:tag:yaml\.org,2002:)?|>$/g, "");
  }

  private scalar(
    event: ScalarEvent,
    anchor: string | null,
    tag: string | null,
    isKey: boolean,
  ): Scalar {
    const style = styleOf(event);
    let start = event.valueStart;
    let to = event.valueEnd;
    if (start === ABSENT) {
      start = to = anchor === null && tag === null ? this.afterIndicator() : this.cursor;
    } else if (style === "block") {
      start = skipTrivia(this.text, this.cursor, "\uFEFF:?-");
      to = trimEnd(this.text, to, event.chomping === CHOMPING_MODE.KEEP);
    } else if (style !== "plain") {
      start--;
      to++;
    }
    this.cursor = to;
    const from = firstOf(event, start);
    const value = this.valueOf(event, tag, isKey);
    if (value !== undefined) return { kind: "scalar", from, to, start, anchor, tag, style, value };
    throw new YamlError(
      tag === null
        ? "The value looks like a date, a number or a YAML operator, but is not a valid one; quote it"
        : "Ansible does not know the tag, or the value does not fit it; quote a value that starts with !",
      from,
    );
  }

  private valueOf(event: ScalarEvent, tag: string | null, isKey: boolean): Value | undefined {
    const text = getScalarValue(this.text, this.masked ? { ...event, fast: false } : event);
    if (tag !== null) return resolveTagged(tag, text);
    if (event.style !== SCALAR_STYLE.PLAIN) return text;
    if (isKey && (text === "<<" || text === "=")) return text;
    return this.json && !/^-?\d+$/.test(text) ? JSON.parse(text) : resolvePlain(text);
  }

  /** Just past the colon or dash that an empty value follows. */
  private afterIndicator(): number {
    const at = skipTrivia(this.text, this.cursor, "");
    return this.text[at] === ":" || this.text[at] === "-" ? at + 1 : this.cursor;
  }
}

function firstOf({ anchorStart, tagStart }: ContentEvent, start: number): number {
  const from = anchorStart === ABSENT ? start : anchorStart - 1;
  return tagStart === ABSENT ? from : Math.min(from, tagStart);
}

function styleOf({ style }: ScalarEvent): Scalar["style"] {
  if (style === SCALAR_STYLE.PLAIN) return "plain";
  if (style === SCALAR_STYLE.DOUBLE_QUOTED) return "double";
  return style === SCALAR_STYLE.SINGLE_QUOTED ? "single" : "block";
}
