import { knownValue } from "../topology/fact.ts";
import type { Machine, Topology } from "../topology/model.ts";
import type { Role } from "../topology/roles.ts";

export interface SummaryHost {
  readonly name: string;
  /** A null role marks a host that is new to the cluster. */
  readonly duties: readonly { readonly role: Role | null; readonly title: string }[];
}

export interface Hint {
  readonly severity: "info" | "warning";
  readonly text: string;
}

/** The overview that OpenShift's quick installer showed before it ran, for any plan. */
export interface InstallationSummary {
  readonly hosts: readonly SummaryHost[];
  readonly masters: number;
  readonly nodes: number;
  readonly dedicatedNodes: number;
  readonly hints: readonly Hint[];
  /** All of it as plain text. */
  readonly text: string;
}

const ORDER: readonly Role[] = ["master", "node", "lb", "etcd", "nfs"];

export function summarise(topology: Topology): InstallationSummary {
  const members = ORDER.flatMap((role) => topology.members[role]);
  const joining = new Set(
    members.filter((member) => member.joining).map((member) => member.machine),
  );
  const hosts = [...new Set(members.map((member) => member.machine))].map((machine) => ({
    name: machine.name,
    duties: [
      ...dutiesOf(machine, topology),
      ...(joining.has(machine) ? [{ role: null, title: "NEW" }] : []),
    ],
  }));
  const summary = {
    hosts: [...hosts, ...outsideBalancer(topology)],
    masters: topology.members.master.length,
    nodes: topology.nodes.length,
    dedicatedNodes: topology.nodes.filter((node) => !node.roles.includes("master")).length,
  };
  const hints = hintsFor(summary.masters, summary.dedicatedNodes);
  return { ...summary, hints, text: asText({ ...summary, hints }) };
}

function dutiesOf({ roles, node }: Machine, { datastore }: Topology): SummaryHost["duties"] {
  const master = roles.includes("master");
  const unscheduled = knownValue(node?.schedulable) === false;
  const titles: Record<Role, string | false> = {
    master: master && "Master",
    node: node !== null && `Node${unscheduled ? " (Unscheduled)" : master ? "" : " (Dedicated)"}`,
    lb: roles.includes("lb") && "Load Balancer (HAProxy)",
    etcd: roles.includes("etcd")
      ? "Etcd"
      : master && datastore.kind === "embedded" && "Etcd (Embedded)",
    nfs: roles.includes("nfs") && "Storage",
  };
  return ORDER.flatMap((role) => (titles[role] ? [{ role, title: titles[role] }] : []));
}

function outsideBalancer({ api }: Topology): SummaryHost[] {
  const name = [api.hostname, api.address].find((fact) => fact?.known && !fact.secret);
  if (api.kind !== "outside" || !name?.known) return [];
  return [{ name: name.value, duties: [{ role: "lb", title: "Load Balancer (Preconfigured)" }] }];
}

function hintsFor(masters: number, dedicated: number): Hint[] {
  if (masters === 0) return [];
  if (masters === 1)
    return [{ severity: "info", text: "High availability takes 3 masters or more." }];
  if (masters === 2)
    return [{ severity: "warning", text: "High availability takes 3 masters; add one more." }];
  if (dedicated >= 3) return [];
  const lack =
    dedicated === 0
      ? "No node is dedicated, so pods share the masters."
      : "Few nodes are dedicated.";
  return [
    { severity: "warning", text: `${lack} A highly available cluster should have 3 or more.` },
  ];
}

function asText({ hosts, masters, nodes, hints }: Omit<InstallationSummary, "text">): string {
  return [
    "Installation Summary",
    "",
    "Hosts:",
    ...hosts.flatMap(({ name, duties }) => [
      `- ${name}`,
      ...duties.map(({ title }) => `  - ${title}`),
    ]),
    "",
    `Total masters: ${masters}`,
    `Total nodes: ${nodes}`,
    ...hints.map(({ severity, text }) => `\n${severity === "info" ? "NOTE" : "WARNING"}: ${text}`),
  ].join("\n");
}
