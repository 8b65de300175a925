import { remember } from "../../../inventory/collections.ts";
import { memoise } from "../../../inventory/memoise.ts";
import type { Definition, Inventory, Resolved, Subject } from "../../../inventory/model.ts";
import { isList, isMapping, type Value } from "../../../inventory/value.ts";
import { parseYaml } from "../../../inventory/yaml/parse.ts";
import { YamlError } from "../../../inventory/yaml/tree.ts";
import type { Origin } from "../../../topology/fact.ts";
import { FLAGS, longName, valuesIn } from "./catalogue.ts";
import { readCommandLine } from "./command-line.ts";
import { BLANK, expand, isSettled } from "./expand.ts";

export type Kind = "server" | "agent";
export type Form = "args" | "config";

export function holderOf(kind: Kind, form: Form): string {
  return form === "args" ? `extra_${kind}_args` : `${kind}_config_yaml`;
}

export interface Entry {
  readonly flag: string;
  /** One of a list's values. It may hold the marks that `expand` leaves. */
  readonly value: string;
}

export interface Flaw {
  readonly code: "type" | "null" | "quote" | "yaml" | "command" | "stray" | "no-value" | "nested";
  /** Only ever one of the catalogue's, so never a secret. */
  readonly flag?: string;
}

interface Content {
  readonly entries: readonly Entry[];
  readonly flaws: readonly Flaw[];
  /** It may hold flags that cannot be seen. */
  readonly open: boolean;
}

/** One variable's flags, as some host gets them. */
export interface Source extends Content, Origin {
  readonly kind: Kind;
  readonly form: Form;
  readonly definition: Definition;
  /** Why a value, or the whole, is not known. */
  readonly reason: string;
}

const NOTHING: Content = { entries: [], flaws: [], open: false };
const OPEN: Content = { ...NOTHING, open: true };

const sources = memoise<Inventory, Map<Definition, Map<Value, Source>>>(() => new Map());

/** Hosts that get the same text share one Source. */
export function sourceOf(
  inventory: Inventory,
  subject: Subject,
  kind: Kind,
  form: Form,
): Source | undefined {
  const variable = holderOf(kind, form);
  const resolved = inventory.definitions.has(variable) && inventory.resolve(subject, variable);
  if (!resolved) return undefined;
  const { definition, secret } = resolved;
  const alike = remember(sources(inventory), definition, () => new Map<Value, Source>());
  return remember(alike, bestValue(inventory, subject, resolved), (value) => {
    const { entries, flaws, open } =
      form === "args" ? readArguments(value, kind) : readConfig(value);
    const reason = resolved.known ? `${variable} cannot be read` : resolved.reason;
    return { entries, flaws, open, kind, form, variable, definition, secret, reason };
  });
}

function bestValue(inventory: Inventory, subject: Subject, resolved: Resolved): Value {
  if (resolved.known) return resolved.value;
  const { value } = resolved.definition;
  return typeof value === "string" ? expand(inventory, subject, value) : BLANK;
}

function entriesOf(flag: string, value: string): Entry[] {
  return valuesIn(flag, value).map((one) => ({ flag, value: one }));
}

function broken(code: Flaw["code"]): Content {
  return { ...OPEN, flaws: [{ code }] };
}

function readArguments(value: Value, kind: Kind): Content {
  // A server's install script is handed the word None.
  if (value === null)
    return kind === "server" ? { ...NOTHING, flaws: [{ code: "null" }] } : NOTHING;
  if (typeof value !== "string") return broken("type");
  const read = readCommandLine(value);
  if (!read) return isSettled(value) ? broken("quote") : OPEN;
  const entries: Entry[] = [];
  const flaws: Flaw[] = [];
  let open = false;
  for (const [index, { flag, value: text }] of read.entries()) {
    if (!isSettled(flag ?? text ?? "")) open = true;
    else if (flag !== null && text !== null) entries.push(...entriesOf(flag, text));
    else if (flag !== null) flaws.push({ code: "no-value", flag });
    else if (kind === "server" && index === 0) {
      if (text !== "server") flaws.push({ code: "command" });
    } else if (!open && flaws.length === 0) flaws.push({ code: "stray" });
  }
  return { entries, flaws, open };
}

/** The playbooks take a mapping as well as the text of one. */
function readConfig(value: Value): Content {
  const settings = typeof value === "string" ? parseConfig(value) : value;
  if (settings === null) return NOTHING;
  if (!isMapping(settings)) {
    return typeof value === "string" && !isSettled(value) ? OPEN : broken("yaml");
  }
  const entries: Entry[] = [];
  const flaws: Flaw[] = [];
  for (const [key, given] of Object.entries(settings)) {
    if (!isSettled(key)) return OPEN;
    const flag = longName(key.replace(/\+$/, ""));
    for (const item of isList(given) ? given : [given]) {
      if (item === null || typeof item !== "object") {
        entries.push(...entriesOf(flag, String(item ?? "")));
      } else if (FLAGS.has(flag)) flaws.push({ code: "nested", flag });
      else entries.push({ flag, value: "" });
    }
  }
  return { entries, flaws, open: false };
}

/** Undefined for text that is not one YAML document. */
export function parseConfig(text: string): Value | undefined {
  try {
    const [first = null, ...others] = parseYaml(text);
    return others.length === 0 ? first : undefined;
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}
