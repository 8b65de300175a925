import type { Fix } from "../../topology/finding.ts";
import { namesIn } from "../../topology/members.ts";
import type { Topology } from "../../topology/model.ts";
import type { Role } from "../../topology/roles.ts";
import { listOf } from "../../topology/wording.ts";
import type { Context } from "../rule.ts";

/** Several masters show that the plan means to survive the loss of a host. */
export function aimsAtHighAvailability({ members }: Topology): boolean {
  return members.master.length > 1;
}

export function groupsOf({ roleGroups }: Context, ...roles: readonly Role[]): string[] {
  return roles.flatMap((role) => roleGroups[role] ?? []);
}

export function giveRole(hosts: readonly string[], role: Role): Fix {
  return {
    title: `Add ${listOf(hosts, 2)} to ${role === "master" ? "the masters" : role}`,
    commands: [{ type: "assign", hosts, role }],
  };
}

/** Asks for a host's name, suggesting a spare host or else a new name in the masters' domain. */
export function addHost(topology: Topology, stem: string, ...roles: readonly Role[]): Fix {
  const sibling = topology.members.master[0]?.machine.name ?? "";
  const domain = /\.[a-z].*$/i.exec(sibling)?.[0] ?? "";
  let number = 1;
  while (topology.machines.has(`${stem}${number}${domain}`)) number += 1;
  const spare = topology.spare.find(({ name }) => name.includes(stem))?.name;
  const suggestion = spare ?? `${stem}${number}${domain}`;
  return {
    title: `Add ${spare ?? "a host"} as ${listOf(roles)}`,
    commands: roles.map((role) => ({ type: "assign", hosts: [suggestion], role })),
    ...(spare ? {} : { ask: { label: "Host name", suggestion } }),
  };
}

/** The ways to give several masters one address. */
export function endpointFixes(context: Context): Fix[] {
  const { topology, roleGroups } = context;
  const throughLb = { type: "set-endpoint", endpoint: "api", kind: "lb-hosts" } as const;
  const [balancer] = namesIn(topology, "lb");
  if (balancer) return [{ title: `Reach the API through ${balancer}`, commands: [throughLb] }];
  const added = addHost(topology, "lb", "lb");
  const hostname = "api.example.com";
  return [
    ...(roleGroups.lb ? [{ ...added, commands: [...added.commands, throughLb] }] : []),
    {
      title: "Use a balancer of your own",
      commands: [{ type: "set-endpoint", endpoint: "api", kind: "outside", hostname }],
      ask: { label: "The balancer's hostname", suggestion: hostname, example: true },
    },
  ];
}
