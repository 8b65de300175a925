import type { Inventory } from "../inventory/model.ts";
import type { Value } from "../inventory/value.ts";
import type { Origin } from "../topology/fact.ts";
import type { Fix } from "../topology/finding.ts";
import { asText } from "../topology/variables.ts";
import { ownersOf } from "./uses.ts";

/** Rewrites the values where they are set, or sets the cluster's if they are defaults. */
export function rewrite(origins: readonly Origin[], name: string, value: Value): Fix {
  const owners = ownersOf(origins);
  return {
    title: `Set ${name} to ${asText(value) ?? JSON.stringify(value)}`,
    commands: [
      { type: "set-variable", target: owners.length > 0 ? owners : "cluster", name, value },
    ],
  };
}

export function setting(name: string, value: Value): Fix {
  return rewrite([], name, value);
}

/** Like `rewrite`, for a value that only the user knows. The example only shows its form. */
export function asking(origins: readonly Origin[], name: string, example: string): Fix {
  const ask = { label: name, suggestion: example, example: true };
  return { ...proposing(origins, name, example), ask };
}

/** Like `rewrite`, for a likely value that the user confirms or changes. */
export function proposing(origins: readonly Origin[], name: string, suggestion: string): Fix {
  const { commands } = rewrite(origins, name, suggestion);
  return { title: `Set ${name}`, commands, ask: { label: name, suggestion } };
}

export function removal(...names: string[]): Fix {
  return {
    title:
      names.length > 2 ? `Remove these ${names.length} variables` : `Remove ${names.join(" and ")}`,
    commands: names.map((name) => ({ type: "unset-variable", target: "everywhere", name })),
  };
}

export function automatic(fix: Fix): Fix {
  return { ...fix, automatic: true };
}

export function renaming(variable: string, name: string): Fix {
  return { title: `Rename it to ${name}`, commands: [{ type: "rename-variable", variable, name }] };
}

/** Renames a variable or, where the new name is already taken, removes it. */
export function superseding({ definitions }: Inventory, variable: string, name: string): Fix {
  return definitions.has(name) ? removal(variable) : renaming(variable, name);
}
