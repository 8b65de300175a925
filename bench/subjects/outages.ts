import { layOutDiagram } from "@/lib/plan/diagram/layout.ts";
import { renderSvg } from "@/lib/plan/diagram/svg.ts";
import { surveyPlan, topologyWithWorkloads } from "@/lib/plan/outages.ts";
import { openPlan, type Plan, singleFile } from "@/lib/plan/plan.ts";
import { WORKLOADS_FILE } from "@/lib/plan/workloads/attachment.ts";
import { apartBy, HOST, manifest } from "@/lib/plan/workloads/testing/manifests.ts";
import { hostName, makeInventory } from "../inventory.ts";
import type { Measurement } from "../measurement.ts";
import { type Scalable, scaling } from "../scaling.ts";

const SWITCHES = { hosts: [hostName("lb", 1)], zones: ["zone-0"] };
const WORKLOADS = Array.from({ length: 200 }, (_, index) =>
  manifest(
    { nodeSelector: { rack: `r${index % 40}` }, ...apartBy(HOST) },
    { name: `app${index}`, namespace: "default", replicas: 3 },
  ),
).join("---\n");

/** From the text on, since answers are remembered for each plan. */
function fromText(work: (plan: Plan) => unknown, attached: [string, string][] = []): Scalable {
  return (size) => {
    const { sources, texts } = singleFile(makeInventory(size, "ini"));
    return () => work(openPlan({ sources, texts: new Map([...texts, ...attached]) }));
  };
}

async function survey(plan: Plan): Promise<unknown> {
  return surveyPlan(plan, SWITCHES, await topologyWithWorkloads(plan));
}

export function measure(): AsyncIterable<Measurement> {
  return scaling({
    "Outage and single points of failure": fromText(survey),
    "The same with 200 workloads": fromText(survey, [[WORKLOADS_FILE, WORKLOADS]]),
    Diagram: fromText(({ context }) =>
      renderSvg(layOutDiagram(context.topology, "Plan", SWITCHES)),
    ),
  });
}
