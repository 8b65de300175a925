/**
 * A variable's value, in the shape that `ansible-inventory --list` prints. Tagged YAML scalars keep
 * that shape too: `{ __ansible_vault: text }` and `{ __ansible_unsafe: text }`. An integer above
 * 2^53 has a like shape, which `long-integer.ts` knows.
 */
export type Value = string | number | boolean | null | readonly Value[] | Mapping;

/** Parsed mappings have no prototype, so `__proto__` and `constructor` are ordinary keys. */
export interface Mapping {
  readonly [key: string]: Value;
}

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

export function isMapping(value: Value | undefined): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function toMapping(entries: Iterable<readonly [string, Value]>): Mapping {
  const mapping: Record<string, Value> = Object.create(null);
  for (const [key, value] of entries) mapping[key] = value;
  return mapping;
}

const TRUE_WORDS = /^(?:yes|on|true|1)$/i;

/** Ansible's `| bool` filter. */
export function ansibleBool(value: Value): boolean {
  return typeof value === "string" ? TRUE_WORDS.test(value) : value === true || value === 1;
}

/** Text such as `false`, which a bare `when:` takes for true. */
export function isFalseAsText(value: Value | undefined): boolean {
  return typeof value === "string" && value !== "" && !ansibleBool(value);
}
