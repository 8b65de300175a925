import type { QueryScope } from "@/components/editor/worker/queries.ts";
import { type Survey, surveyPlan, topologyWithWorkloads } from "@/lib/plan/outages.ts";
import type { Switches } from "@/lib/topology/outage/model.ts";

export async function survey({ plan }: QueryScope, switches: Switches): Promise<Survey> {
  return surveyPlan(plan, switches, await topologyWithWorkloads(plan));
}
