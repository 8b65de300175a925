import { groupBy } from "../../inventory/group-by.ts";
import type { Location } from "../../inventory/model.ts";
import { namesOf } from "../../rules/machines.ts";
import { shownValue } from "../../topology/fact.ts";
import type { Finding } from "../../topology/finding.ts";
import { printSelector } from "../../topology/selector.ts";
import type { Report } from "../check.ts";
import { runningContext } from "../outages.ts";
import type { Plan } from "../plan.ts";
import { HOSTNAME } from "./demands.ts";
import { readDoubt } from "./rules/doubt.ts";
import { type Scheduled, scheduleOf } from "./schedule.ts";

export interface WorkloadRow {
  /** "Deployment shop/web". */
  readonly title: string;
  readonly location: Location;
  /** Null for a DaemonSet. */
  readonly replicas: number | null;
  readonly status: "fits" | "blocked" | "short" | "unchecked" | "scaled down";
  /** What it asks of nodes, in a few words each. */
  readonly needs: readonly string[];
  /** The nodes that can run it, and those that may. */
  readonly nodes: readonly string[];
  readonly maybe: readonly string[];
  /** What is wrong or unknown, as full sentences. */
  readonly notes: readonly string[];
}

const ORDER: readonly WorkloadRow["status"][] = [
  "blocked",
  "short",
  "unchecked",
  "fits",
  "scaled down",
];

/** Each workload with what the report says of it, the worst first. */
export function overviewOf(plan: Plan, report: Report): WorkloadRow[] {
  const findings = groupBy([...report.findings, ...report.waived], ({ id, rule }) =>
    id.slice(rule.length + 1).replace(/~\d+$/, ""),
  );
  const doubts = groupBy(
    report.unchecked.filter(({ rule }) => rule.startsWith("workload-")).map(readDoubt),
    ({ title }) => title,
  );
  const rows = scheduleOf(runningContext(plan)).workloads.map((one) => {
    const { id, title } = one.component;
    const reasons = (doubts.get(title) ?? doubts.get(null) ?? []).map(({ reason }) => reason);
    return rowOf(one, findings.get(id) ?? [], [...new Set(reasons)]);
  });
  return rows.sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
}

function rowOf(
  scheduled: Scheduled,
  findings: readonly Finding[],
  reasons: readonly string[],
): WorkloadRow {
  const { component, location, demands } = scheduled;
  const { title, placement } = component;
  const doubts = reasons.map((reason) => `Not checked, because ${reason}.`);
  const isPlaced = placement.fits.length > 0;
  let status: WorkloadRow["status"] = isPlaced ? "fits" : "blocked";
  if (demands.replicas === 0) status = "scaled down";
  else if (findings.length > 0 && isPlaced) status = "short";
  else if (findings.length === 0 && doubts.length > 0) status = "unchecked";
  return {
    title,
    location,
    replicas: demands.replicas,
    status,
    needs: needsOf(scheduled),
    nodes: namesOf(placement.fits),
    maybe: namesOf(placement.maybe),
    notes: [...findings.map(({ message }) => message), ...doubts],
  };
}

function needsOf({ demands, project }: Scheduled): string[] {
  const { selector, terms, bindsHostPort, apartBy, spreads, tolerations } = demands;
  const domain = (key: string): string => (key === HOSTNAME ? "node" : key);
  const added = printSelector(shownValue(project) ?? []);
  return [
    printSelector(selector),
    terms.map(printSelector).join(" or "),
    added && `${added} (project)`,
    bindsHostPort ? "host port" : "",
    ...apartBy.map((key) => `one per ${domain(key)}`),
    ...spreads.map(({ topologyKey }) => `spread by ${domain(topologyKey)}`),
    ...tolerations.map(({ key, effect }) => `tolerates ${key ?? effect ?? "all taints"}`),
  ].filter((need, index, all) => need !== "" && all.indexOf(need) === index);
}
