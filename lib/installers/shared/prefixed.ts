/** The variables of one family: `prefixed("oreg_auth_", "user password")`. */
export function prefixed(prefix: string, suffixes: string): string[] {
  return suffixes.split(" ").map((suffix) => prefix + suffix);
}
