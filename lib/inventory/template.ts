import { readLiteral } from "./python/read-literal.ts";
import { isList, isMapping, type Value } from "./value.ts";

/** A variable's name, or a constant. */
export type Operand = { readonly name: string } | { readonly value: Value };

/** `{{ operand | default(…) | default(…, true) | combine(…) }}`. */
export interface Reference {
  readonly operand: Operand;
  readonly defaults: readonly { readonly operand: Operand; readonly ifFalsy: boolean }[];
  readonly combined: readonly Operand[];
}

export type TemplatePart = string | Reference;

const MARKUP = /\{[{%#]/;
const OPERAND = String.raw`\w+(?:\.\d+)?|'[^'\\]*'|"[^"\\]*"|\[\]|\{\}`;
const OPENING = new RegExp(String.raw`\{\{\s*(${OPERAND})\s*`, "y");
const DEFAULT = new RegExp(
  String.raw`\|\s*(?:default|d)\(\s*(${OPERAND})\s*(?:,\s*([Tt]rue)\s*)?\)\s*`,
  "y",
);

const COMBINE = /\|\s*combine\(\s*(\w+|\{[^{}\\]*\})\s*\)\s*/y;

export function isTemplate(text: string): boolean {
  return text.includes("{") && MARKUP.test(text);
}

/** The text in parts; null where it uses any of Jinja beyond references, `default` and `combine`. */
export function parseTemplate(text: string): TemplatePart[] | null {
  const parts: TemplatePart[] = [];
  for (let at = 0; at < text.length;) {
    const plain = text.slice(at).search(MARKUP);
    if (plain !== 0) parts.push(text.slice(at, plain < 0 ? undefined : at + plain));
    if (plain < 0) break;
    const read = readReference(text, at + plain);
    if (!read) return null;
    parts.push(read.reference);
    at = read.end;
  }
  return parts;
}

function readReference(text: string, from: number): { reference: Reference; end: number } | null {
  OPENING.lastIndex = from;
  const first = OPENING.exec(text)?.[1];
  if (first === undefined) return null;
  const defaults = [];
  let at = OPENING.lastIndex;
  DEFAULT.lastIndex = at;
  for (let filter = DEFAULT.exec(text); filter; filter = DEFAULT.exec(text)) {
    defaults.push({ operand: toOperand(filter[1] ?? ""), ifFalsy: filter[2] !== undefined });
    at = DEFAULT.lastIndex;
  }
  const combined = [];
  COMBINE.lastIndex = at;
  for (let filter = COMBINE.exec(text); filter; filter = COMBINE.exec(text)) {
    const operand = toOperand(filter[1] ?? "");
    if ("name" in operand && operand.name.startsWith("{")) return null;
    combined.push(operand);
    at = COMBINE.lastIndex;
  }
  if (!text.startsWith("}}", at)) return null;
  return { reference: { operand: toOperand(first), defaults, combined }, end: at + 2 };
}

function toOperand(word: string): Operand {
  if (word === "none") return { value: null };
  const literal =
    word === "null" ? null : (readLiteral(word) ?? readLiteral(`(${word})`, { json: true }));
  return literal ? { value: literal.value } : { name: word };
}

/** Every word inside the value's templates that could be a variable's name. */
export function namesIn(value: Value): string[] {
  if (isList(value)) return value.flatMap(namesIn);
  if (isMapping(value)) return Object.values(value).flatMap(namesIn);
  if (typeof value !== "string" || !isTemplate(value)) return [];
  const expressions = value.split(/\{[{%]/).slice(1);
  return expressions.flatMap((rest) => rest.split(/[}%]\}/, 1)[0]?.match(/\w+/g) ?? []);
}

const SET_AT_RUN_TIME =
  /^(?:ansible_|inventory_|(?:groups|group_names|hostvars|omit|playbook_dir|play_hosts|item)$)/;

/** Ansible or the hosts' facts supply these, so `default` may never apply to them. */
export function isSetAtRunTime(name: string): boolean {
  return SET_AT_RUN_TIME.test(name);
}

/** The variables that the value's plain references cannot do without. */
export function requiredNames(value: Value): string[] {
  if (isList(value)) return value.flatMap(requiredNames);
  if (isMapping(value))
    return "__ansible_unsafe" in value ? [] : Object.values(value).flatMap(requiredNames);
  const parts = typeof value === "string" && isTemplate(value) ? parseTemplate(value) : null;
  return (parts ?? []).flatMap((part) =>
    typeof part === "object" && "name" in part.operand && part.defaults.length === 0
      ? [part.operand.name]
      : [],
  );
}

/** `{{ name }}` alone, which names a value without holding it. */
export function isBareReference(value: Value): boolean {
  return typeof value === "string" && /^\{\{\s*\w+\s*\}\}$/.test(value);
}
