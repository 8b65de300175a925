import { remember } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import type { Assignment, Inventory } from "../../inventory/model.ts";
import { secretParts, secretVariables } from "../../inventory/secret-variables.ts";
import { containsSecret, isSecretName } from "../../inventory/secrets.ts";
import { isBareReference } from "../../inventory/template.ts";
import type { Value } from "../../inventory/value.ts";
import type { Range } from "./pieces.ts";

/** What precedes the host in a URL, and `user:password@` at the start of a value. */
export const CREDENTIALS =
  /(?<=:\/\/)[^\s/'"]+(?=@)|(?<=^|[\s='"])[\w.%\\-]{1,100}:[^\s/'"]{1,500}(?=@)/g;
const PRIVATE_KEY = /(?<=-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[\s\S]*?(?=-----END|$)/g;
const NAME_BEFORE_VALUE = /(?<![\w-])([\w-]+)['"]?[ \t]*(?:[=:][ \t]*| (?=\S+[ \t]*$))/gm;
const BLOCK_OR_LINE = /[|>][+-]?(?=[ \t]*\r?\n([ \t]+))(?:[ \t]*\r?\n\1.*)+|.*/y;

/**
 * Where each file holds a secret, in order and without overlaps; a range can span lines. This is
 * for masking on an editor's screen. It goes by names and patterns, so it must never decide what
 * is sent to those who may not see secrets: `publicView` does that.
 */
export function secretRanges(inventory: Inventory): Map<string, Range[]> {
  const secret = secretVariables(inventory);
  const byFile = groupBy(
    [...inventory.definitions.values()].flat(),
    ({ location }) => location.file,
  );
  const ranges = new Map<string, Range[]>();
  // Hosts repeat their keys, and those that repeat a list or a mapping often share one value.
  const [byKey, byValue] = [new Map<string, boolean>(), new Map<Value, boolean>()];
  const isSecretKey = (key: string): boolean => remember(byKey, key, isSecretName);
  const holdsSecret = (value: Value): boolean => containsSecret(value, isSecretKey);
  const isSuspect = ({ name, value }: Assignment): boolean =>
    secret.has(name) ||
    (typeof value === "object" ? remember(byValue, value, holdsSecret) : holdsSecret(value));
  for (const [file, text] of inventory.files.texts) {
    const assignments = byFile.get(file) ?? [];
    // The hosts of a range share one place in the text.
    const suspects = groupBy(assignments.filter(isSuspect), ({ location }) => location.from);
    const found = [
      ...suspects.values().flatMap(([one]) => inAssignment(text, one, secret.has(one.name))),
      ...outsideAssignments(text, assignments, (name) => secret.has(name) || isSecretKey(name)),
      ...(text.includes("@") ? matches(text, CREDENTIALS) : []),
      ...(text.includes("PRIVATE KEY") ? matches(text, PRIVATE_KEY) : []),
    ];
    if (found.length > 0) ranges.set(file, merge(found));
  }
  return ranges;
}

function inAssignment(text: string, assignment: Assignment, whole: boolean): Range[] {
  const { name, value, location, syntax } = assignment;
  const source = text.slice(location.from, location.to);
  const start = (syntax === "yaml" ? /:[ \t]*/ : /=[ \t]*/).exec(source);
  const from = start ? start.index + start[0].length : 0;
  const parts = (whole ? [value] : secretParts(name, value)).filter(isWorthHiding);
  const places = parts.map((part) => placesOf(part, source, from));
  const exact = !whole && places.every((found) => found.length > 0);
  const ranges = exact || parts.length === 0 ? places.flat() : [{ from, to: source.length }];
  return ranges.map((range) => ({
    from: location.from + range.from,
    to: location.from + range.to,
  }));
}

function isWorthHiding(value: Value): boolean {
  return value !== null && value !== "" && !isBareReference(value);
}

/** None where the part is spelt with escapes, or is no plain text. */
function placesOf(part: Value, source: string, start: number): Range[] {
  const places: Range[] = [];
  if (typeof part !== "string") return places;
  for (let at = source.indexOf(part, start); at >= 0; at = source.indexOf(part, at + part.length)) {
    places.push({ from: at, to: at + part.length });
  }
  return places;
}

/** Comments, lines that could not be read and attachments hold passwords too. */
function outsideAssignments(
  text: string,
  assignments: readonly Assignment[],
  isSecret: (name: string) => boolean,
): Range[] {
  // Sorted apart, starts and ends still show where no assignment is open.
  const starts = new Uint32Array(assignments.map(({ location }) => location.from)).sort();
  const ends = new Uint32Array(assignments.map(({ location }) => location.to)).sort();
  const ranges: Range[] = [];
  for (let next = 0; next <= starts.length; next++) {
    const [from, to] = [ends[next - 1] ?? 0, starts[next] ?? text.length];
    if (to - from < 2) continue;
    const gap = text.slice(from, to);
    if (gap.trimStart() === "") continue;
    let covered = 0;
    // `matchAll` would copy the pattern for each of thousands of gaps.
    for (let found = NAME_BEFORE_VALUE.exec(gap); found; found = NAME_BEFORE_VALUE.exec(gap)) {
      const { 0: lead, 1: name = "", index } = found;
      if (index < covered || !isSecret(name)) continue;
      BLOCK_OR_LINE.lastIndex = index + lead.length;
      BLOCK_OR_LINE.test(gap);
      covered = BLOCK_OR_LINE.lastIndex;
      ranges.push({ from: from + index + lead.length, to: from + covered });
    }
  }
  return ranges;
}

function matches(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    from: index,
    to: index + found.length,
  }));
}

function merge(ranges: readonly Range[]): Range[] {
  const merged: { from: number; to: number }[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else if (from < to) merged.push({ from, to });
  }
  return merged;
}
