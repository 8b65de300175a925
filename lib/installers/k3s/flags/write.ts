import type { InventoryEdit, OwnedValue, Splice } from "../../../inventory/edits.ts";
import { groupBy } from "../../../inventory/group-by.ts";
import { lineEnding } from "../../../inventory/lines.ts";
import type { Definition, Host, Inventory, Owner, Subject } from "../../../inventory/model.ts";
import { hostOwner } from "../../../inventory/owners.ts";
import { containsSecret, isVaulted } from "../../../inventory/secrets.ts";
import { isMapping, type Value } from "../../../inventory/value.ts";
import { formatYaml, indented } from "../../../inventory/yaml/format.ts";
import type { Context } from "../../../rules/rule.ts";
import { CommandError } from "../../../topology/command-error.ts";
import { setClusterVariable } from "../../cluster-variable.ts";
import { isCollection } from "../dialect.ts";
import { editFlag, type FlagChange } from "./edit-text.ts";
import { flagsOf, formsOf, kindOf, valuesOf } from "./flags.ts";
import { type Form, holderOf, parseConfig, type Source } from "./source.ts";

/** A variable's new value. Null removes it. */
export interface Rewrite {
  readonly name: string;
  readonly owner: Owner;
  readonly value: Value;
  /** The owner's own definition, where it has one. */
  readonly old?: Definition | undefined;
}

export function replacing(flag: string, ...adds: string[]): FlagChange {
  return { flag, drops: () => true, adds };
}

function edited(old: Value | undefined, form: Form, holder: string, change: FlagChange): Value {
  const value = old ?? "";
  if (typeof value === "string") return editFlag(value, form, holder, change);
  if (form === "config" && isMapping(value) && !isVaulted(value)) {
    return parseConfig(editFlag(formatYaml(value), form, holder, change)) ?? "";
  }
  throw new CommandError(`Edit ${holder} in the text: it is not plain text.`);
}

/** The sources that lose a value. The last of them also takes what is added. */
function losing(sources: readonly Source[], { flag, drops }: FlagChange): Source[] {
  return sources.filter((source) => valuesOf(source, flag).some(drops));
}

function withoutValues(source: Source, change: FlagChange, adds: readonly string[]): Value {
  const { name, value } = source.definition;
  const emptied = edited(value, source.form, name, { ...change, adds: [] });
  if (emptied === value) {
    throw new CommandError(`${change.flag} comes from a template in ${name}. Edit it in the text.`);
  }
  return adds.length > 0 ? edited(value, source.form, name, { ...change, adds }) : emptied;
}

/** A host's text replaces its groups', so it repeats the flags that it would have inherited. */
export function changeOnHosts(
  inventory: Inventory,
  hosts: readonly Host[],
  change: FlagChange | ((host: Host) => FlagChange),
): InventoryEdit[] {
  const rewrites = hosts.flatMap((host) =>
    hostRewrites(inventory, host, typeof change === "function" ? change(host) : change),
  );
  return toEdits(inventory, rewrites);
}

/** A text that loses its last flag goes, unless it hides another. */
export function changeDefinitions(
  inventory: Inventory,
  definitions: readonly Definition[],
  change: FlagChange,
): InventoryEdit[] {
  const rewrites = definitions.map((old): Rewrite => {
    const { name, owner } = old;
    const value = edited(old.value, name.endsWith("_args") ? "args" : "config", name, change);
    const needless = value === "" && inventory.definitions.get(name)?.length === 1;
    return { name, owner, value: needless ? null : value, old };
  });
  return toEdits(inventory, rewrites);
}

function hostRewrites(inventory: Inventory, host: Host, change: FlagChange): Rewrite[] {
  const flags = flagsOf(inventory, host);
  const sources = losing(flags.sources, change);
  const going = sources.flatMap((source) => valuesOf(source, change.flag)).filter(change.drops);
  if (going.join() === change.adds.join()) return [];
  if (sources.length > 0) {
    return sources.map((source) => {
      const adds = source === sources.at(-1) ? change.adds : [];
      return ownValue(inventory, host, source.definition.name, withoutValues(source, change, adds));
    });
  }
  const [first, second] = flags.sources;
  // A password on the command line is not repeated for each host, while the file is free.
  const guarded = first?.form === "args" && first.secret && !second && isCollection(inventory);
  const form = guarded && first.definition.owner.kind === "group" ? "config" : "args";
  const name = holderOf(kindOf(inventory, host), form);
  const value = edited(inventory.lookup(host, name)?.value, form, name, change);
  return [ownValue(inventory, host, name, value)];
}

function ownValue(inventory: Inventory, host: Host, name: string, value: Value): Rewrite {
  const definitions = inventory.explain(host, name);
  const [winner] = definitions;
  const own = winner?.owner.kind === "host";
  if (winner && !own && containsSecret(value) && winner.location.file !== host.location.file) {
    throw new CommandError(
      `${host.name} would need a copy of ${name}, which holds a secret. Move the secret to a variable of its own first.`,
    );
  }
  const inherited = definitions.find(({ owner }) => owner.kind === "group")?.value ?? "";
  const needless = typeof value === "string" && value.trim() === String(inherited).trim();
  const owner = hostOwner(host.name);
  return { name, owner, value: needless ? null : value, old: own ? winner : undefined };
}

/** Changes the texts that these hosts read, where they are written. */
export function changeInPlace(
  context: Context,
  subjects: readonly Subject[],
  change: FlagChange,
): InventoryEdit[] {
  const { inventory } = context;
  const [form = "args"] = formsOf(inventory);
  const values = new Map<Definition, Value>();
  const unset = new Map<string, Value>();
  for (const subject of subjects) {
    const sources = losing(flagsOf(inventory, subject).sources, change);
    for (const source of sources.filter(({ definition }) => !values.has(definition))) {
      const adds = source === sources.at(-1) ? change.adds : [];
      values.set(source.definition, withoutValues(source, change, adds));
    }
    if (sources.length > 0 || change.adds.length === 0) continue;
    const name = holderOf(kindOf(inventory, subject), form);
    const old = inventory.lookup(subject, name);
    if (old && !values.has(old)) values.set(old, edited(old.value, form, name, change));
    if (!old && !unset.has(name)) unset.set(name, edited("", form, name, change));
  }
  const rewrites = [...values].map(([old, value]) => ({ ...old, value, old }));
  return [
    ...toEdits(inventory, rewrites),
    ...[...unset].flatMap(([name, value]) => setSharedVariable(context, name, value)),
  ];
}

/** As `setClusterVariable`, but it leaves the hosts that have a value of their own. */
function setSharedVariable(context: Context, name: string, value: Value): InventoryEdit[] {
  return setClusterVariable(context, name, value).map((edit) => {
    if (edit.kind !== "set-variable") return edit;
    const isNew = ({ owner }: OwnedValue): boolean =>
      !context.inventory.definitions.get(name)?.some((one) => one.owner.name === owner.name);
    return { ...edit, values: edit.values.filter(isNew) };
  });
}

/** Splices come first, since their offsets hold only for the present text. */
export function toEdits(inventory: Inventory, rewrites: readonly Rewrite[]): InventoryEdit[] {
  const splices: Splice[] = [];
  const others = rewrites.filter((rewrite) => {
    const splice = blockSplice(inventory, rewrite);
    if (splice) splices.push(splice);
    return !splice;
  });
  const byName = [...groupBy(others, ({ name }) => name)].flatMap(([name, some]) => {
    const values = some.filter(({ value }) => value !== null);
    const owners = some.filter(({ value }) => value === null).map(({ owner }) => owner);
    return [
      { kind: "set-variable", name, values: values.map(({ owner, value }) => ({ owner, value })) },
      { kind: "unset-variable", name, owners },
    ] as const;
  });
  return splices.length > 0 ? [{ kind: "splice", splices }, ...byName] : byName;
}

/** A YAML block stays one, where setting the variable would put its text on one quoted line. */
function blockSplice({ files }: Inventory, { old, value }: Rewrite): Splice | null {
  if (old?.syntax !== "yaml" || typeof value !== "string" || value.trim() === "") return null;
  const { file, from, to } = old.location;
  const text = files.texts.get(file) ?? "";
  const head = /^\w+: +([|>])-?(?: .*)?\r?\n( +)/.exec(text.slice(from, to));
  const [lead = "", style, indent = ""] = head ?? [];
  const lines = value.trimEnd().split("\n");
  if (!head || /^\s/.test(value) || (style === ">" && lines.length > 1)) return null;
  // Through an alias higher up, other hosts may read the same block.
  if (/[ [{,]\*[\w-]+\s*(?:$|[,\]}#])/m.test(text)) return null;
  const start = from + lead.length - indent.length;
  const end = start + text.slice(start, to).trimEnd().length;
  return { file, from: start, to: end, insert: indented(lines, indent).join(lineEnding(text)) };
}
