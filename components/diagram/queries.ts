import type { QueryScope } from "@/components/editor/worker/queries.ts";
import { layOutDiagram } from "@/lib/plan/diagram/layout.ts";
import type { Diagram } from "@/lib/plan/diagram/model.ts";
import { forScreen } from "@/lib/plan/diagram/palette.ts";
import { renderSvg } from "@/lib/plan/diagram/svg.ts";
import { runningTopology } from "@/lib/plan/outages.ts";
import type { Switches } from "@/lib/topology/outage/model.ts";

export interface Drawing extends Pick<Diagram, "width" | "height" | "boxes"> {
  readonly svg: string;
}

export function drawing({ plan, name }: QueryScope, switches: Switches): Drawing {
  const diagram = layOutDiagram(runningTopology(plan), name, switches);
  const { width, height, boxes } = diagram;
  return { width, height, boxes, svg: renderSvg(diagram, forScreen) };
}

export function file({ plan, name }: QueryScope, switches: Switches): string {
  return renderSvg(layOutDiagram(runningTopology(plan), name, switches));
}
