import type { Machine, Topology } from "./model.ts";
import type { Role } from "./roles.ts";

export function machinesIn({ members }: Pick<Topology, "members">, role: Role): Machine[] {
  return members[role].map(({ machine }) => machine);
}

export function namesIn({ members }: Pick<Topology, "members">, role: Role): string[] {
  return members[role].map(({ machine }) => machine.name);
}
