import { remember } from "../../inventory/collections.ts";
import type { Assignment } from "../../inventory/model.ts";
import { secretVariables } from "../../inventory/secret-variables.ts";
import { MASK, maskSecrets } from "../../inventory/secrets.ts";
import { isList, isMapping, toMapping, type Value } from "../../inventory/value.ts";
import { hasOverlongLabel } from "../../rules/names/dns-name.ts";
import type { Plan } from "../plan.ts";
import { CREDENTIALS } from "./secret-ranges.ts";

/** Reads as a reference to nothing, so a redacted plan takes the value for unknown. */
export const HIDDEN = "{{ hidden }}";

/** A misplaced line becomes a host, a group or a variable, named after whatever it held. */
export function isPlainName(name: string): boolean {
  return /^[\p{L}\p{N}_.:[\]-]+$/u.test(name) && !hasOverlongLabel(name);
}

/** Stricter still, since the last line of a key in base64 reads as `name=`. */
export function isPlainVariable(name: string): boolean {
  return /^(?:[a-z][a-z\d]{0,19}(?:_+[A-Za-z\d]+)*|[A-Z]+(?:_[A-Z\d]+)+)$/.test(name);
}

export interface Shown {
  readonly value: Value;
  /** Nothing was taken out, and its spelling can hold no comment. */
  readonly asWritten: boolean;
}

/** What everyone may see of a variable; null where even its name must go. */
export type Show = (assignment: Assignment) => Shown | null;

export function showerFor({ inventory, installer }: Plan): Show {
  const secret = secretVariables(inventory);
  const verdicts = new Map<string, boolean>();
  const isPublic = (name: string): boolean => installer.isPublic(name) && !secret.has(name);
  return ({ name, value, written }) => {
    if (!remember(verdicts, name, isPublic)) {
      // A password that ends in `=` reads as a one-word variable with no value.
      const isDoubtful = !name.includes("_") && (value === "" || value === "=");
      return isPlainVariable(name) && !isDoubtful ? { value: HIDDEN, asWritten: false } : null;
    }
    if (!isPlainName(name)) return null;
    const shown = clean(maskSecrets(name, value), laterLines(written));
    const same = shown === value || JSON.stringify(shown) === JSON.stringify(value);
    return { value: shown, asWritten: same && !written.includes("#") };
  };
}

function clean(value: Value, lines: readonly string[]): Value {
  if (typeof value === "string") return cleanText(unfold(value, lines));
  if (isList(value)) return value.map((item) => clean(item, lines));
  if (!isMapping(value)) return value;
  return toMapping(
    Object.entries(value).map(([key, item]) => [cleanText(key), clean(item, lines)]),
  );
}

/** Those after the first, without their indents and comments. */
function laterLines(written: string): string[] {
  return (written.match(/(?<=[\r\n]).+/g) ?? []).flatMap(
    (line) => line.replace(/\s#.*/, "").trim().replace(/\s/g, " ") || [],
  );
}

/** YAML folds a stray line, such as a password, into the value above it. */
function unfold(text: string, lines: readonly string[]): string {
  if (!/\s/.test(text)) return text;
  const flat = text.replace(/\s/g, " ");
  const starts = lines.map((line) => flat.indexOf(` ${line}`)).filter((start) => start >= 0);
  return starts.length > 0 ? `${text.slice(0, Math.min(...starts))} ${HIDDEN}` : text;
}

/** In a `:vars` section, a comment or a second variable on the line becomes part of the value. */
function cleanText(text: string): string {
  return text
    .replace(/(?:(?:^|\s)[#;]|(?<![,\s])\s+\w+=)[\s\S]*/, ` ${HIDDEN}`)
    .replace(CREDENTIALS, HIDDEN)
    .replace(/\?[\w-]+=[^\s'"]*/g, `?${HIDDEN}`)
    .replaceAll(MASK, HIDDEN);
}
