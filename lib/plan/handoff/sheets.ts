import { memoise } from "../../inventory/memoise.ts";
import type { Topology } from "../../topology/model.ts";
import { listOf } from "../../topology/wording.ts";
import type { Comparison } from "../deployed/compare.ts";
import { planDns } from "./dns.ts";
import { firewallByHost, firewallByRole } from "./firewall.ts";
import { installedTopology } from "./installed-topology.ts";
import { describeCheck, planPools } from "./pools.ts";
import { changesBetween, type Table } from "./table.ts";

/** The pack's tables, each under its file's name. The long ones serve a sheet and its changes. */
export const SHEETS = {
  dns: memoise(dnsTable),
  "firewall-by-role": firewallByRole,
  "firewall-by-host": memoise(firewallByHost),
  balancer: poolTable,
} satisfies Record<string, (topology: Topology) => Table>;

export type SheetId = keyof typeof SHEETS;

function dnsTable(topology: Topology): Table {
  const { records, gaps } = planDns(topology);
  return {
    columns: ["Name", "Type", "Value", "Purpose"],
    rows: [
      ...gaps.map(({ name, lacks, purpose }) => [name, "missing", `Lacks ${lacks}`, purpose]),
      ...records.map(({ name, type, value, purpose }) => [name, type, value, purpose]),
    ],
  };
}

function poolTable(topology: Topology): Table {
  return {
    columns: ["Pool", "Port", "Member", "Target", "Member's port", "Health check"],
    rows: planPools(topology).flatMap((pool) =>
      pool.members.map(({ host, target }) =>
        [pool.purpose, pool.port, host, target, pool.memberPort, describeCheck(pool)].map(String),
      ),
    ),
  };
}

export function changesOf(sheet: SheetId, comparison: Comparison): Table {
  const build = SHEETS[sheet];
  const { target, deployed, retired, roles } = comparison.transition;
  const changes = changesBetween(build(installedTopology(comparison)), build(target.topology));
  if (deployed || sheet === "firewall-by-role") return changes;
  // Of a node that the plan does not have, a node list tells too little for a whole row.
  const column = changes.columns.findIndex((title) => /^(?:Name|Destination|Member)$/.test(title));
  const strangers = (sheet === "balancer" ? roles.master.leaving : retired)
    .filter((host) => !target.topology.machines.has(host))
    .map((host) =>
      changes.columns.map((_, at) => (at === 0 ? "remove" : at === column ? host : "")),
    );
  return { ...changes, rows: [...changes.rows, ...strangers] };
}

/** What whoever runs the balancer must know besides the pools. Full sentences. */
export function balancerNotes(topology: Topology): string[] {
  const { api, ingress } = topology;
  const own = api.kind === "lb-hosts" ? api.hosts.map(({ name }) => name) : [];
  const served = new Set(planPools(topology).map(({ service }) => service));
  const notes = [
    own.length > 0 &&
      `The installer writes its own haproxy.cfg on ${listOf(own)}, ${ingress.kind === "lb-hosts" ? "for the API and the routers" : "for the API alone"}, and overwrites any other. The file here is for an outside balancer.`,
    own.length > 1 &&
      !api.address &&
      "The lb hosts share no address, so they are not highly available: clients that are sent to a failed one stay there.",
    ![api, ingress].some(({ kind }) => kind === "outside" || kind === "lb-hosts") &&
      "The plan uses no load balancer. These are the pools for one that you might add.",
    !served.has("api") && "The API has no pool: it has no master, or its port cannot be read here.",
    !served.has("routers") && "The routers have no pool: no node is known to run one.",
  ];
  return notes.filter((note) => note !== false);
}
