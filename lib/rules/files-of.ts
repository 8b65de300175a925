/** Names files of a repository, for a rule's `sources`. */
export function filesOf(repository: string): (...paths: string[]) => string[] {
  return (...paths) => paths.map((path) => `${repository}: ${path}`);
}
