import { memoise } from "../inventory/memoise.ts";
import type { Context } from "../rules/rule.ts";
import type { Topology } from "../topology/model.ts";
import type { Outage, Resilience, Switches } from "../topology/outage/model.ts";
import { assessResilience } from "../topology/outage/resilience.ts";
import { simulate } from "../topology/outage/simulate.ts";
import type { Plan } from "./plan.ts";
import { hasWorkloads } from "./workloads/attachment.ts";

export interface Survey {
  readonly outage: Outage;
  readonly resilience: Resilience;
}

/**
 * The cluster to try outages on. Of several possible releases it takes the newest under which the
 * plan runs, so that an old inventory with no etcd hosts is not called broken.
 */
export const runningContext = memoise((plan: Plan): Context => {
  const newestFirst = plan.releases.toReversed();
  const newestThat = (holds: (resilience: Resilience) => boolean): string | undefined =>
    newestFirst.find((release) => holds(assessResilience(plan.contextFor(release).topology)));
  const release =
    newestThat(({ verdict }) => verdict.tone !== "bad") ??
    newestThat(({ tolerances }) =>
      tolerances.some(({ id, status }) => id === "api" && status !== "down"),
    );
  return release ? plan.contextFor(release) : plan.context;
});

export function runningTopology(plan: Plan): Topology {
  return runningContext(plan).topology;
}

/** The same, with the user's own workloads among its components. */
export async function topologyWithWorkloads(plan: Plan): Promise<Topology> {
  if (!hasWorkloads(plan)) return runningTopology(plan);
  return (await import("./workloads/schedule.ts")).inhabitedTopology(runningContext(plan));
}

export function surveyPlan(
  plan: Plan,
  switches: Switches,
  topology = runningTopology(plan),
): Survey {
  const outage = simulate(topology, switches);
  const guess = `The plan states no release, and is taken to be for ${topology.release}.`;
  const assumptions = [...(plan.releases.length > 1 ? [guess] : []), ...outage.assumptions];
  return { outage: { ...outage, assumptions }, resilience: assessResilience(topology) };
}
