import { missingFrom } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import { memoise } from "../../inventory/memoise.ts";
import type { Host } from "../../inventory/model.ts";
import { type Fact, shownValue } from "../../topology/fact.ts";
import type { Machine, NodeFacts, Topology } from "../../topology/model.ts";
import { zoneTitle } from "../../topology/outage/wording.ts";
import { SPARE_GROUP } from "../../topology/roles.ts";
import { agree, count, listOf } from "../../topology/wording.ts";
import type { Plan } from "../plan.ts";
import type { HostStatus, Statement } from "./model.ts";

/** A verb for one host and for several, and the rest of the clause. */
type Clause = readonly [one: string, many: string, rest: string];

interface HostChange extends HostStatus {
  readonly clauses: readonly Clause[];
}

/** One host in one plan. */
interface Side {
  readonly plan: Plan;
  readonly machine: Machine;
  readonly host: Host | undefined;
}

const MOST_STATEMENTS = 30;

/** `touched` are the hosts whose own variables changed. */
export function diffHosts(
  before: Plan,
  after: Plan,
  touched: ReadonlySet<string>,
): { hosts: HostStatus[]; hostChanges: Statement[] } {
  const changes: HostChange[] = [];
  for (const name of new Set([after, before].flatMap((plan) => [...plan.inventory.hosts.keys()]))) {
    const [old, next] = [sideOf(before, name), sideOf(after, name)];
    if (old && next) {
      const clauses = changed(old, next);
      if (clauses.length > 0 || touched.has(name))
        changes.push({ name, status: "changed", clauses });
    } else if (next) changes.push({ name, status: "added", clauses: [added(next)] });
    else if (old) changes.push({ name, status: "removed", clauses: [removed(old)] });
  }
  return {
    hosts: changes.map(({ name, status }) => ({ name, status })),
    hostChanges: statements(changes.filter(({ clauses }) => clauses.length > 0)),
  };
}

function sideOf(plan: Plan, name: string): Side | undefined {
  const machine = plan.context.topology.machines.get(name);
  return machine && { plan, machine, host: plan.inventory.hosts.get(name) };
}

function statements(changes: readonly HostChange[]): Statement[] {
  const alike = [...groupBy(changes, ({ clauses }) => clauses.join("\n")).values()];
  const told = alike.slice(0, MOST_STATEMENTS).map((group): Statement => {
    const hosts = group.map(({ name }) => name);
    const clauses = group[0].clauses.map(
      ([one, many, rest]) => `${agree(hosts, one, many)} ${rest}`,
    );
    return { text: `${listOf(hosts)} ${clauses.join(", ")}`, tone: "plain", hosts };
  });
  const hosts = alike.slice(MOST_STATEMENTS).flatMap((group) => group.map(({ name }) => name));
  if (hosts.length === 0) return told;
  const text = `${count(hosts.length, "more host")} ${agree(hosts, "changes", "change")} too`;
  return [...told, { text, tone: "plain", hosts }];
}

function added(side: Side): Clause {
  const places = placesOf(side);
  if (places.length === 0) return ["is", "are", "added with no role"];
  const pools = poolsOf(side);
  const zone = shownValue(side.machine.zone);
  const detail = [...pools, ...(zone ? [zoneTitle(zone)] : [])].join(", ");
  return ["joins", "join", `${listOf(places, 5)}${detail && ` (${detail})`}`];
}

function removed(side: Side): Clause {
  const places = placesOf(side);
  return ["is", "are", `removed${places.length > 0 ? ` from ${listOf(places, 5)}` : ""}`];
}

function changed(old: Side, next: Side): Clause[] {
  const [was, now] = [old.machine, next.machine];
  const [wasIn, nowIn] = [placesOf(old), placesOf(next)];
  const clauses = [
    ...listed("joins", "join", "", missingFrom(wasIn, nowIn)),
    ...listed("leaves", "leave", "", missingFrom(nowIn, wasIn)),
  ];
  const zone = shownValue(now.zone);
  if (shownValue(was.zone) !== zone) {
    clauses.push(
      zone ? ["moves", "move", `to ${zoneTitle(zone)}`] : ["has", "have", "no known zone"],
    );
  }
  if (was.node && now.node) {
    const pools = poolsOf(next);
    if (String(poolsOf(old)) !== String(pools))
      clauses.push(...listed("moves", "move", "to ", pools));
    else clauses.push(...labelClauses(was.node, now.node));
    clauses.push(...flagClause(was.node.schedulable, now.node.schedulable, "schedulable"));
  }
  clauses.push(...flagClause(was.containerized.value, now.containerized.value, "containerized"));
  if (shownValue(was.address) !== shownValue(now.address))
    clauses.push(["changes", "change", "address"]);
  return clauses;
}

/** Its lanes, then the groups that are no lane's but give it work, such as a storage pool. */
function placesOf({ plan, machine, host }: Side): string[] {
  const { lanes } = plan.installer;
  const isLane = (group: string): boolean =>
    machine.roles.some((role) => lanes[role].group === group);
  const groups = (host?.groups ?? []).map(({ name }) => name);
  const others = groups.filter(
    (group) => !isLane(group) && !["all", "ungrouped", SPARE_GROUP].includes(group),
  );
  return [...new Set([...machine.roles.map((role) => lanes[role].title), ...others])];
}

const poolTitles = memoise(
  ({ pools }: Topology) => new Map(pools.map(({ id, title }) => [id, title])),
);

function poolsOf({ plan, machine }: Side): string[] {
  const titles = poolTitles(plan.context.topology);
  return (machine.node?.pools ?? []).map((id) => `${titles.get(id) ?? id} pool`);
}

function labelClauses(was: NodeFacts, now: NodeFacts): Clause[] {
  const [oldLabels, labels] = [labelsOf(was), labelsOf(now)];
  const [oldTaints, taints] = [taintsOf(was), taintsOf(now)];
  if (!oldLabels || !labels || !oldTaints || !taints) return [];
  return [
    ...listed("gains", "gain", "label ", missingFrom(oldLabels, labels)),
    ...listed("loses", "lose", "label ", missingFrom(labels, oldLabels)),
    ...listed("gains", "gain", "taint ", missingFrom(oldTaints, taints)),
    ...listed("loses", "lose", "taint ", missingFrom(taints, oldTaints)),
  ];
}

function labelsOf({ labels }: NodeFacts): string[] | undefined {
  const value = shownValue(labels);
  return value && Array.from(value, (label) => label.join("="));
}

function taintsOf({ taints }: NodeFacts): string[] | undefined {
  return shownValue(taints)?.map(({ key, value, effect }) => `${key}=${value}:${effect}`);
}

function flagClause(was: Fact<boolean>, now: Fact<boolean>, adjective: string): Clause[] {
  if (!was.known || !now.known || was.value === now.value) return [];
  return [now.value ? ["becomes", "become", adjective] : ["is", "are", `no longer ${adjective}`]];
}

function listed(one: string, many: string, lead: string, items: readonly string[]): Clause[] {
  return items.length > 0 ? [[one, many, `${lead}${listOf(items, 5)}`]] : [];
}
