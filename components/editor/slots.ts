import type { ComponentType } from "react";
import { Board } from "@/components/board/board.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import type { PanelId } from "./store.ts";

export interface Slot<Id extends string = string> {
  readonly id: Id;
  readonly title: string;
  /** Fills its parent, and reads the open plan from the store. */
  readonly Content: ComponentType;
}

/** The centre's tabs. All but the board load on demand. */
export const VIEWS: readonly Slot[] = [
  { id: "board", title: "Board", Content: Board },
  {
    id: "diagram",
    title: "Diagram",
    Content: lazyPart(() => import("@/components/diagram/diagram-view.tsx"), "DiagramView"),
  },
  {
    id: "workloads",
    title: "Workloads",
    Content: lazyPart(() => import("@/components/workloads/workloads-view.tsx"), "WorkloadsView"),
  },
  {
    id: "runbook",
    title: "Runbook",
    Content: lazyPart(() => import("@/components/grow/grow-view.tsx"), "GrowView"),
  },
  {
    id: "hand-off",
    title: "Hand-off",
    Content: lazyPart(() => import("@/components/handoff/handoff-view.tsx"), "HandoffView"),
  },
  {
    id: "compare",
    title: "Compare",
    Content: lazyPart(() => import("@/components/diff/compare-view.tsx"), "CompareView"),
  },
  {
    id: "summary",
    title: "Summary",
    Content: lazyPart(() => import("@/components/import/summary-view.tsx"), "SummaryView"),
  },
];

/** The right panel's tabs. */
export const PANELS: readonly Slot<PanelId>[] = [
  {
    id: "findings",
    title: "Findings",
    Content: lazyPart(() => import("@/components/findings/findings-panel.tsx"), "FindingsPanel"),
  },
  {
    id: "inspector",
    title: "Inspector",
    Content: lazyPart(() => import("@/components/inspector/inspector-panel.tsx"), "InspectorPanel"),
  },
  {
    id: "settings",
    title: "Settings",
    Content: lazyPart(() => import("@/components/settings/settings-panel.tsx"), "SettingsPanel"),
  },
  {
    id: "outages",
    title: "Outages",
    Content: lazyPart(() => import("@/components/outages/outages-panel.tsx"), "OutagesPanel"),
  },
];
