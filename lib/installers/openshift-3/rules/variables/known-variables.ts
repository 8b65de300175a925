import READ_BY from "./read-by.json" with { type: "json" };

// `read-by.json` files each name of the installer's roles, playbooks and example inventories under
// the releases whose code reads it. Names that only examples or comments mention are under "".
// A plan asks about a few dozen of the 3,000, so searching costs less than building an index.

const FILINGS = Object.entries(READ_BY);

function keyOf(name: string): string | undefined {
  return FILINGS.find(([, names]) => names.includes(name))?.[0];
}

export function isKnownVariable(name: string): boolean {
  return keyOf(name) !== undefined;
}

/** Oldest first. */
export function releasesReading(name: string): readonly string[] {
  return keyOf(name)?.match(/\S+/g) ?? [];
}

export function isReadBy(name: string, release: string): boolean {
  return releasesReading(name).includes(release);
}

export function variablesReadBy(release: string): string[] {
  return FILINGS.flatMap(([key, names]) => (key.split(" ").includes(release) ? names : []));
}
