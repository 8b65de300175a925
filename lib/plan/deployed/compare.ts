import type { RoleChange, Transition } from "../../installers/runbook.ts";
import { missingFrom } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import { clusterMachines, namesOf } from "../../rules/machines.ts";
import type { Context } from "../../rules/rule.ts";
import type { Fact } from "../../topology/fact.ts";
import type { Machine } from "../../topology/model.ts";
import { byRole, ROLES } from "../../topology/roles.ts";
import { listOf } from "../../topology/wording.ts";
import { runningTopology } from "../outages.ts";
import type { Plan } from "../plan.ts";
import type { Baseline } from "./baseline.ts";
import { describeDrift, findDrift } from "./drift.ts";
import { type Installed, installedByInventory, installedByNodes, nodeNameOf } from "./installed.ts";

export interface HostState {
  readonly status: "installed" | "new" | "changed" | "leaving";
  /** How it differs: "joins etcd", "region: infra → primary". */
  readonly changes: readonly string[];
}

/** A plan against what is installed. Its transition's target is the plan as it is written. */
export interface Comparison {
  readonly plan: Plan;
  readonly transition: Transition;
  readonly installed: Installed;
  /** How many of the plan's masters and nodes are installed. */
  readonly verdict: "none" | "some" | "all";
  /** Every host of the cluster, as it is or as it will be. */
  readonly states: ReadonlyMap<string, HostState>;
  /** These two are sorted. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

/** With no baseline, a plan that lists hosts for a scale-up tells that the rest are installed. */
export function compareWithBaseline(plan: Plan, baseline: Baseline | null): Comparison {
  const target = plan.contextFor(releaseFor(plan, baseline));
  const { topology } = target;
  const scalesUp = ROLES.some((role) => topology.members[role].some(({ joining }) => joining));
  const deployed = baseline ? deployedContext(baseline, target.release) : scalesUp ? target : null;
  const installed = deployed
    ? installedByInventory(deployed, target)
    : installedByNodes(baseline?.kind === "nodes" ? baseline.nodes : null, target);
  const roles = byRole((role) =>
    changeOf(installed.members[role], namesOf(topology.members[role].map((one) => one.machine))),
  );

  const running = new Set([...roles.master.before, ...roles.node.before]);
  const present = new Set(ROLES.flatMap((role) => roles[role].before));
  const machines = clusterMachines(topology).filter((machine) => machine.roles.length > 0);
  const judged = machines.filter(isMasterOrNode);
  const done = judged.filter(({ name }) => running.has(name)).length;
  const added = namesOf(
    machines.filter((one) => !(isMasterOrNode(one) ? running : present).has(one.name)),
  );
  const removed = missingFrom(namesOf(machines), [...present]);
  const transition: Transition = {
    target,
    deployed,
    fresh: done === 0,
    roles,
    retired: removed.sort(),
    drift: findDrift(topology, installed, (host) => running.has(host)),
    nodeName(host: string): string {
      const machine = topology.machines.get(host);
      return installed.hosts.get(host)?.nodeName ?? (machine ? nodeNameOf(machine) : host);
    },
  };
  const verdict = done === 0 ? "none" : done < judged.length ? "some" : "all";
  const states = statesOf(transition, installed, machines, new Set(added));
  return { plan, transition, installed, verdict, states, added: added.sort(), removed };
}

/** Where the plan leaves its release open, the deployed inventory may settle it. */
function releaseFor(plan: Plan, baseline: Baseline | null): string {
  if (plan.releases.length === 1) return plan.context.release;
  const { release } = runningTopology(plan);
  if (baseline?.kind !== "inventory" || baseline.plan.releases.includes(release)) return release;
  return plan.releases.findLast((one) => baseline.plan.releases.includes(one)) ?? release;
}

function deployedContext(baseline: Baseline, release: string): Context | null {
  if (baseline.kind !== "inventory") return null;
  const { plan } = baseline;
  return plan.releases.includes(release) ? plan.contextFor(release) : plan.context;
}

function isMasterOrNode({ roles }: Machine): boolean {
  return roles.includes("master") || roles.includes("node");
}

function changeOf(before: readonly string[], planned: readonly string[]): RoleChange {
  const joining = missingFrom(before, planned);
  const staying = missingFrom(joining, planned);
  return { before, staying, joining, leaving: missingFrom(planned, before) };
}

function statesOf(
  { roles, retired, drift, target }: Transition,
  installed: Installed,
  machines: readonly Machine[],
  added: ReadonlySet<string>,
): Map<string, HostState> {
  const changes = new Map(drift.map((one) => [one.host, describeDrift(one)]));
  for (const [verb, side] of [
    ["joins", "joining"],
    ["leaves", "leaving"],
  ] as const) {
    const moves = ROLES.flatMap((role) => roles[role][side].map((host) => ({ host, role })));
    for (const [host, some] of groupBy(moves, (move) => move.host)) {
      const groups = some.map(({ role }) => target.roleGroups[role] ?? role);
      changes.set(host, [`${verb} ${listOf(groups, 5)}`, ...(changes.get(host) ?? [])]);
    }
  }
  const states = new Map<string, HostState>();
  for (const machine of machines) {
    const { name } = machine;
    const own = [
      ...(changes.get(name) ?? []),
      ...rebuilt(installed.hosts.get(name)?.machine, machine),
    ];
    const status = added.has(name) ? "new" : own.length > 0 ? "changed" : "installed";
    states.set(name, { status, changes: own });
  }
  for (const host of retired)
    states.set(host, { status: "leaving", changes: changes.get(host) ?? [] });
  return states;
}

/** What differs in the machine itself, which no playbook changes in place. */
export function rebuilt(before: Machine | undefined, after: Machine): string[] {
  const differs = <T>(was: Fact<T> | null | undefined, is: Fact<T> | null): boolean =>
    !!was?.known && !!is?.known && was.value !== is.value;
  return [
    ...(differs(before?.address, after.address) ? ["has another address"] : []),
    ...(differs(before?.containerized.value, after.containerized.value)
      ? ["switches containerized"]
      : []),
  ];
}
