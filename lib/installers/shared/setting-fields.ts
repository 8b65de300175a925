import type { Value } from "../../inventory/value.ts";
import type { Choice, Setting, SettingInput, SettingSection } from "../settings.ts";

export type Extras = Pick<Setting, "help" | "fallback" | "twins">;

function field(variable: string, label: string, input: SettingInput, extras: Extras = {}): Setting {
  return { variable, label, input, ...extras };
}

export function text(variable: string, label: string, example: string, extras?: Extras): Setting {
  return field(variable, label, { kind: "text", example }, extras);
}

export function number(variable: string, label: string, extras?: Extras): Setting {
  return field(variable, label, { kind: "number" }, extras);
}

export function toggle(variable: string, label: string, fallback: boolean, help?: string): Setting {
  return field(variable, label, { kind: "switch" }, { fallback, help });
}

export function secret(variable: string, label: string, extras?: Extras): Setting {
  return field(variable, label, { kind: "secret" }, extras);
}

/** Labels, each with the value that it stands for. */
export type Options = Readonly<Record<string, Value>>;

function choicesOf(options: Options): Choice[] {
  return Object.entries(options).map(([label, value]) => ({ label, value }));
}

export function choice(
  variable: string,
  label: string,
  options: Options,
  extras?: Extras,
): Setting {
  return field(variable, label, { kind: "choice", choices: choicesOf(options) }, extras);
}

export function structure(
  variable: string,
  label: string,
  presets: Options,
  extras?: Extras,
): Setting {
  return field(variable, label, { kind: "structure", presets: choicesOf(presets) }, extras);
}

export function when(applies: boolean, ...settings: readonly Setting[]): readonly Setting[] {
  return applies ? settings : [];
}

export function clusterSection(id: string, title: string, settings: Setting[]): SettingSection {
  return { id, title, scope: "cluster", settings };
}
