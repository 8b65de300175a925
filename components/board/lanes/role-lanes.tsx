import type { CSSProperties, ReactNode } from "react";
import { useBoard, usePlan } from "@/components/editor/hooks.ts";
import { ROLES } from "@/lib/topology/roles.ts";
import { ROW_HEIGHT } from "../list/use-grid.ts";
import { useShownBoard } from "../shown-board.ts";
import type { LaneView } from "../view/board-view.ts";
import { Lane } from "./lane.tsx";
import { SpareColumn } from "./spare-column.tsx";

const UPPER_ROLES = ROLES.filter((role) => role !== "node");

/** Room for its header and three to five cards, with a place free for the next while it fills. */
function heightOf({ hosts, children }: LaneView): number {
  const header = children.length > 0 ? 84 : 58;
  return header + ROW_HEIGHT * Math.min(Math.max(hosts.length + 1, 3), 5);
}

export function RoleLanes(): ReactNode {
  const { lanes, spare, cards } = useShownBoard((board) => board);
  // From the worker's board: a dropped card fills the free place, and nothing else has to move.
  const upper = useBoard((board) =>
    Math.max(...UPPER_ROLES.map((role) => heightOf(board.lanes[role]))),
  );
  const spareRows = cards.size === 0 ? 4 : Math.min(Math.max(spare.length, 1), 3);
  const heights = { "--upper": `${upper}px`, "--spare": `${94 + ROW_HEIGHT * spareRows}px` };
  const withSpare = !usePlan().readOnly || spare.length > 0;
  return (
    <div className="board-lanes" data-spare={withSpare} style={heights as CSSProperties}>
      {withSpare && <SpareColumn className="col-span-full @3xl:col-span-1 @3xl:row-span-2" />}
      {UPPER_ROLES.map((role) => (
        <Lane key={role} lane={lanes[role]} />
      ))}
      <Lane lane={lanes.node} className="col-span-full @3xl:col-span-4" />
    </div>
  );
}
