import { sameValue } from "../../inventory/same-value.ts";
import { isSecretName, isVaulted, MASK, maskSecrets } from "../../inventory/secrets.ts";
import { isBareReference } from "../../inventory/template.ts";
import { isList, isMapping, toMapping, type Value } from "../../inventory/value.ts";
import { formatInline, formatYaml } from "../../inventory/yaml/format.ts";
import { CommandError } from "../../topology/command-error.ts";
import { readTypedValue } from "../typed-value.ts";
import type { Masks, Shown } from "./model.ts";

export function plainText(text: string): Shown {
  return { text, yaml: false, masked: null };
}

interface ShowOptions {
  readonly secret?: boolean;
  /** The field always reads its text as text. */
  readonly literal?: boolean;
  /** The field always reads its text as YAML. */
  readonly yaml?: boolean;
}

export function showValue(value: Value, options: ShowOptions): Shown {
  const line = options.yaml ? null : asLine(value, options.literal ?? false);
  const masks: [string, Value][] = [];
  const hidden = hide(value, options.secret ?? false, masks);
  if (line !== null) {
    const text = String(hidden).replace(`${MASK}1`, MASK);
    return { text: line, yaml: false, masked: masks.length > 0 ? { text, masks: [] } : null };
  }
  const masked = masks.length > 0 ? { text: formatYaml(hidden), masks } : null;
  return { text: formatYaml(value), yaml: true, masked };
}

/** On one line, with secrets masked. */
export function summarise(value: Value, secret: boolean): string {
  const hidden = hide(value, secret, []);
  const text = typeof hidden === "string" ? hidden : formatInline(hidden, false);
  return text.replaceAll(/(\*{8})\d+/g, "$1").slice(0, 200);
}

/** The line that reads back as this very value; null where only YAML can spell it. */
function asLine(value: Value, literal: boolean): string | null {
  if (typeof value === "object" || /[\r\n]/.test(String(value))) return null;
  if (literal) return String(value);
  return (
    [String(value), formatInline(value, false), JSON.stringify(value)].find(
      (line) => line !== "" && line === line.trim() && readsAs(line, value),
    ) ?? null
  );
}

function readsAs(line: string, value: Value): boolean {
  try {
    return sameValue(readTypedValue(line), value);
  } catch (error) {
    if (error instanceof CommandError) return false;
    throw error;
  }
}

/** Masks are numbered, so that each secret follows its mask when entries are moved or removed. */
function hide(value: Value, secret: boolean, masks: [string, Value][]): Value {
  if (isList(value)) return value.map((item) => hide(item, secret, masks));
  if (isMapping(value) && !isVaulted(value)) {
    return toMapping(
      Object.entries(value).map(([key, item]) => [
        key,
        hide(item, secret || isSecretName(key), masks),
      ]),
    );
  }
  if (value === null || value === "" || typeof value === "boolean") return value;
  if (isBareReference(value)) return value;
  const hidden = secret ? MASK : maskSecrets("", value);
  if (hidden === value) return value;
  const mask = String(hidden).replace(MASK, `${MASK}${masks.length + 1}`);
  masks.push([mask, value]);
  return mask;
}

/** Puts the secrets back. A mask that was altered is refused, never written. */
export function unmask(value: Value, masks: Masks): Value {
  if (isList(value)) return value.map((item) => unmask(item, masks));
  if (isMapping(value)) {
    return toMapping(Object.entries(value).map(([key, item]) => [key, unmask(item, masks)]));
  }
  if (typeof value !== "string" || !value.includes(MASK)) return value;
  const found = masks.find(([mask]) => mask === value);
  if (found) return found[1];
  throw new CommandError("Leave a masked value as it is, or replace all of it.");
}
