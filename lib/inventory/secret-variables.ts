import { memoise } from "./memoise.ts";
import type { Assignment, Inventory } from "./model.ts";
import { containsSecret, isSecretName, MASK, maskSecrets } from "./secrets.ts";
import { namesIn } from "./template.ts";
import { isList, isMapping, type Value } from "./value.ts";

/** Variables that are secret as a whole: by their name, or because a secret is filled from them. */
export const secretVariables: (inventory: Inventory) => ReadonlySet<string> =
  memoise(findSecretVariables);

export function isSecretDefinition(inventory: Inventory, { name, value }: Assignment): boolean {
  return secretVariables(inventory).has(name) || containsSecret(value);
}

/** `maskSecrets`, which also hides a value that a secret is filled from. */
export function maskVariable(inventory: Inventory, name: string, value: Value): Value {
  return secretVariables(inventory).has(name) ? MASK : maskSecrets(name, value);
}

function findSecretVariables({ definitions, templated }: Inventory): Set<string> {
  const names = new Set([...definitions.keys()].filter(isSecretName));
  const follow = (value: Value): void => {
    for (const name of namesIn(value)) if (definitions.has(name)) names.add(name);
  };
  for (const [name, alike] of templated) {
    for (const { value } of alike) secretParts(name, value).forEach(follow);
  }
  // A Set's iterator also visits what is added on the way.
  for (const name of names) for (const { value } of definitions.get(name) ?? []) follow(value);
  return names;
}

/** The parts of a value that `maskSecrets` would hide whole. */
export function secretParts(name: string, value: Value): Value[] {
  const walk = (real: Value, masked: Value | undefined): Value[] => {
    if (masked === MASK) return [real];
    if (isList(real) && isList(masked)) return real.flatMap((item, at) => walk(item, masked[at]));
    if (!isMapping(real) || !isMapping(masked)) return [];
    return Object.entries(real).flatMap(([key, item]) => walk(item, masked[key]));
  };
  return walk(value, maskSecrets(name, value));
}
