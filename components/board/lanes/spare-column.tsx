import { Inbox, Plus } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { useBoard, usePlan } from "@/components/editor/hooks.ts";
import { Button } from "@/components/ui/button.tsx";
import { Kbd } from "@/components/ui/kbd.tsx";
import type { Role } from "@/lib/topology/roles.ts";
import { DropHint } from "../drag/drop-hint.tsx";
import { HostList } from "../list/host-list.tsx";
import type { Target } from "../moves/target.ts";
import { useShownBoard } from "../shown-board.ts";
import { openOverlay, useBoardState } from "../store.ts";
import { Area } from "./area.tsx";
import { LaneTitle } from "./lane-title.tsx";

const SPARE: Target = { kind: "spare" };

export const SpareColumn = memo(function SpareColumn({
  className,
}: {
  className: string;
}): ReactNode {
  const spare = useShownBoard((board) => board.spare);
  const hosts = useShownBoard(({ cards }) => cards.size);
  const { readOnly } = usePlan();
  const drag = useBoardState((state) => state.drag);
  const blank = hosts === 0;
  const severalRoles = useBoard((board) =>
    drag?.hosts.some((name) => (board.cards.get(name)?.roles.length ?? 0) > 1),
  );
  return (
    <Area label="Spare hosts" target={SPARE} className={className}>
      <header className="shrink-0 px-2.5 py-1">
        <LaneTitle icon={Inbox} title="Spare hosts" hosts={spare} />
        <DropHint target={SPARE}>No role yet</DropHint>
      </header>
      {!readOnly && (
        <Button
          size="sm"
          icon={Plus}
          variant={blank ? "primary" : "secondary"}
          className="mx-1.5 my-1"
          onClick={() => openOverlay({ kind: "add-hosts" })}
        >
          Add hosts
        </Button>
      )}
      <HostList label="Spare hosts" target={SPARE} hosts={spare}>
        {blank && !readOnly ? <FirstSteps /> : "Every host has a role."}
      </HostList>
      {!blank && spare.length === hosts && (
        <p className="m-1.5 rounded-md bg-accent-soft p-2 text-xs">
          Now drag a host onto a lane, or select it and press <Kbd>A</Kbd> to assign it.
        </p>
      )}
      {severalRoles && drag?.from?.kind === "role" && <LeaveOneRole role={drag.from.role} />}
    </Area>
  );
});

const STEPS = [
  ["Add your hosts", "By name, or as a range such as app[01:20]."],
  ["Drag them onto lanes", "A host can be in several."],
  ["Clear the findings", "Then export the inventory."],
];

function FirstSteps(): ReactNode {
  return (
    <ol className="mb-auto flex flex-col gap-4 pt-1 text-left text-wrap">
      {STEPS.map(([step, detail], index) => (
        <li key={step} className="flex gap-2">
          <span className="grid size-4 shrink-0 place-items-center rounded-full bg-accent-soft text-2xs font-semibold text-accent">
            {index + 1}
          </span>
          <span>
            <span className="block font-medium text-ink">{step}</span>
            {detail}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** The rest of the column takes every role away. */
function LeaveOneRole({ role }: { role: Role }): ReactNode {
  const title = useShownBoard(({ lanes }) => lanes[role].title);
  const target = useMemo((): Target => ({ kind: "leave", role }), [role]);
  return (
    <Area target={target} className="m-1.5 h-16 shrink-0 not-data-over:bg-raised">
      <div className="my-auto px-2.5">
        <p className="truncate text-xs font-semibold">Only leave {title}</p>
        <DropHint target={target}>Keeps its other roles</DropHint>
      </div>
    </Area>
  );
}
