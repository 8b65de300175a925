import type { Setting, SettingInput } from "../../installers/settings.ts";
import type { Definition, Subject } from "../../inventory/model.ts";
import { sameValue } from "../../inventory/same-value.ts";
import { secretVariables } from "../../inventory/secret-variables.ts";
import { isTemplate, namesIn } from "../../inventory/template.ts";
import { ansibleBool, isMapping, type Value } from "../../inventory/value.ts";
import type { Context } from "../../rules/rule.ts";
import { containerizedTitle } from "../../topology/containerized.ts";
import type { Fact } from "../../topology/fact.ts";
import type { Containerized } from "../../topology/model.ts";
import type { Control, Field, Shown, Source } from "./model.ts";
import { plainText, showValue, summarise } from "./shown.ts";
import { vaultAdvice, vaultReference } from "./vault.ts";

/** Whose fields are built: some hosts, or the one subject that stands for the cluster. */
export interface Scope {
  readonly context: Context;
  readonly subjects: readonly [Subject, ...Subject[]];
  readonly cluster: boolean;
}

type Basics = Pick<Field, "id" | "label" | "control" | "binding"> & Partial<Field>;

/** A value that no one definition gives. */
export function derivedField(basics: Basics, text: string | null): Field {
  const value = text === null ? null : plainText(text);
  return { variables: [], state: "derived", sources: [], value, ...basics };
}

/** A fact of the topology, one for each subject. */
export function factField<T>(
  scope: Scope,
  basics: Basics,
  facts: readonly (Fact<T> | null)[],
  print: (value: T) => string = String,
): Field {
  const [first = null] = facts;
  const textOf = (fact: Fact<T> | null): string | null => (fact?.known ? print(fact.value) : null);
  const text = textOf(first);
  const mixed = facts.some((fact) => textOf(fact) !== text);
  const secret = facts.some((fact) => fact?.secret);
  const definitions = facts.map((fact) => fact?.definition ?? null);
  return {
    variables: [...new Set(facts.flatMap((fact) => fact?.variable ?? []))],
    value: mixed || text === null ? null : showValue(text, { secret, literal: true }),
    mixed,
    ...provenance(scope, definitions, text !== null),
    ...(first && !first.known && { note: `Unknown, because ${first.reason}.` }),
    ...basics,
  };
}

/** A command would write the resolved value, so one that holds a reference is edited as written. */
export function keepingReferences(scope: Scope, field: Field, fact: Fact<unknown> | null): Field {
  if (!fact?.definition || !isTemplate(fact.definition.written)) return field;
  const written = variableField(scope, fact.definition.name);
  const { id, label, leads, lights, short, note = written.note } = field;
  return { ...written, id, label, leads, lights, short, note };
}

export function variableField(scope: Scope, name: string): Field {
  return writtenField(scope, { variable: name, label: name, input: { kind: "text" } }, false);
}

export function settingField(scope: Scope, setting: Setting): Field {
  return writtenField(scope, setting, ["text", "secret"].includes(setting.input.kind));
}

function writtenField(scope: Scope, setting: Setting, literal: boolean): Field {
  const { variable: name, label, help, fallback, twins = [], input } = setting;
  const { inventory } = scope.context;
  const definitions = scope.subjects.map((subject) => inventory.lookup(subject, name) ?? null);
  const [definition] = definitions;
  const mixed = definitions.some((each) => !sameValue(each?.value, definition?.value));
  const value = definition ? definition.value : fallback;
  const templated = !mixed && !!definition && isTemplate(definition.written);
  const secret = input.kind === "secret" || secretVariables(inventory).has(name);
  const echoes = twins.filter((twin) =>
    namesIn(inventory.lookup(scope.subjects[0], twin)?.value ?? null).includes(name),
  );
  const control = controlFor(name, input, templated);
  const show = (known: Value): Shown =>
    control.kind === "switch"
      ? plainText(String(ansibleBool(known)))
      : showValue(known, { secret, literal, yaml: input.kind === "structure" });
  return {
    id: `variable ${name}`,
    label,
    help,
    variables: [name, ...twins],
    control,
    binding: { kind: "variable", name, twins, echoes, literal },
    value: mixed || value === undefined ? null : show(value),
    mixed,
    example: input.kind === "text" ? input.example : undefined,
    ...provenance(scope, definitions, fallback !== undefined),
    ...(templated && resolution(scope, definition, secret)),
  };
}

function controlFor(name: string, input: SettingInput, templated: boolean): Control {
  if (input.kind === "secret") return { kind: "secret", reference: vaultReference(name) };
  if (input.kind === "structure") return { kind: "structure", presets: input.presets.map(option) };
  if (templated || input.kind === "text" || input.kind === "taints") return { kind: "text" };
  return input.kind === "choice" ? { kind: "choice", options: input.choices.map(option) } : input;
}

function option({ label, value }: { label: string; value: Value }): {
  label: string;
  text: string;
} {
  return { label, text: showValue(value, {}).text };
}

/** What a value's references come to. */
function resolution(
  { context, subjects }: Scope,
  { name, value }: Definition,
  secret: boolean,
): Pick<Field, "note" | "vault"> {
  const vault = vaultAdvice(context, value);
  const resolved = context.inventory.resolve(subjects[0], name);
  if (vault || !resolved || subjects.length > 1) return { vault };
  if (!resolved.known) return { note: `Unknown, because ${resolved.reason}.` };
  return secret || resolved.secret ? {} : { note: `Comes to ${summarise(resolved.value, false)}` };
}

function provenance(
  scope: Scope,
  definitions: readonly (Definition | null)[],
  hasDefault: boolean,
): Pick<Field, "state" | "sources"> {
  const [first] = definitions;
  if (definitions.every((each) => each === null)) {
    return { state: hasDefault ? "default" : "unset", sources: [] };
  }
  const own = scope.cluster || definitions.some((each) => each?.owner.kind === "host");
  const shared = first && definitions.every((each) => each === first);
  return { state: own ? "own" : "inherited", sources: shared ? sourcesOf(scope, first) : [] };
}

export function sourcesOf(
  { context: { inventory }, subjects }: Scope,
  winner: Definition,
): Source[] {
  const chain = inventory.explain(subjects[0], winner.name);
  const at = chain.findIndex(
    ({ location }) =>
      location.file === winner.location.file && location.from === winner.location.from,
  );
  const secret = secretVariables(inventory).has(winner.name);
  return (at < 0 ? [winner] : chain.slice(at)).map(({ owner, location, value }) => ({
    owner: { kind: owner.kind, name: owner.name },
    file: location.file,
    line: location.line,
    summary: summarise(value, secret),
  }));
}

/** Sorted, and without those that a field of these sections already edits. */
export function unlisted(names: Iterable<string>, fields: readonly Field[]): string[] {
  const listed = new Set(
    fields.flatMap(({ binding, variables, value, state }) => {
      if (binding?.kind === "variable") return binding.name;
      return binding && value && state === "own" ? variables : [];
    }),
  );
  return [...new Set(names)].filter((name) => !listed.has(name)).sort();
}

/** None unless every subject has the choice. */
export function containerizedFields(scope: Scope, switches: readonly Containerized[]): Field[] {
  const [first] = switches;
  if (!first || switches.some(({ absent }) => absent)) return [];
  const unavailable = switches.find((each) => each.unavailable)?.unavailable ?? null;
  const field = factField(
    scope,
    {
      id: "containerized",
      label: containerizedTitle(first),
      help: unavailable ?? undefined,
      control: { kind: "switch", unavailable },
      binding: { kind: "containerized" },
    },
    switches.map(({ value }) => value),
  );
  if (!field.variables.includes("slipway_os")) return [field];
  const note = "Follows from the operating system";
  return [switches.length > 1 ? { ...field, note } : { ...field, note, binding: null }];
}

/** It is one entry of a mapping, which writing it alone would replace. */
export function isPart({ definition }: Fact<unknown>): boolean {
  return isMapping(definition?.value);
}
