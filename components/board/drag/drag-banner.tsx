import { type ReactNode, useMemo } from "react";
import { useBoard } from "@/components/editor/hooks.ts";
import type { FindingSummary, Preview } from "@/components/editor/view.ts";
import { Kbd } from "@/components/ui/kbd.tsx";
import { SeverityIcon } from "@/components/ui/severity-icon.tsx";
import type { Severity } from "@/lib/topology/finding.ts";
import { listOf } from "@/lib/topology/wording.ts";
import { faults } from "../moves/effects.tsx";
import { nameHosts, planMove } from "../moves/plan-move.ts";
import type { Grab, Landing } from "../moves/target.ts";
import { usePreview } from "../moves/use-preview.ts";
import { useBoardState } from "../store.ts";
import type { BoardView } from "../view/board-view.ts";

/** Covers the toolbar during a drag, and spells out the drop that is pointed at. */
export function DragBanner(): ReactNode {
  const drag = useBoardState((state) => state.drag);
  return drag && <Banner grab={drag} />;
}

function Banner({ grab }: { grab: Grab }): ReactNode {
  const board = useBoard((settled) => settled);
  const landing = useBoardState((state) => state.landing);
  const move = useMemo(() => landing && planMove(board, grab, landing), [board, grab, landing]);
  const preview = usePreview(grab, move, true);
  const notes = [...(move?.notes ?? []), ...implied(board, landing, preview)];
  return (
    <div
      role="status"
      aria-label="Drop preview"
      className="absolute inset-x-3 inset-y-1 z-10 flex items-center gap-4 rounded-lg border border-accent/30 bg-accent-soft px-3 text-xs"
    >
      <div className="max-w-1/2 min-w-0 shrink-0">
        <p className="truncate font-semibold">
          {move?.title ?? `Dragging ${nameHosts(grab.hosts)}`}
        </p>
        <p className="truncate text-muted">
          {move ? notes.join(" · ") : "Drop to assign, or press Esc to cancel"}
          {move?.canMove && (
            <>
              {" · "}hold <Kbd>Shift</Kbd> to move instead
            </>
          )}
        </p>
      </div>
      {preview && <Consequences preview={preview} />}
    </div>
  );
}

/** The roles that the installer adds or takes away with the one that was asked for. */
function implied(board: BoardView, landing: Landing | null, preview: Preview | null): string[] {
  if (!preview || landing?.target.kind !== "role") return [];
  const { role } = landing.target;
  const also = preview.rolesGained.filter((each) => each !== role);
  const titles = also.map((each) => board.lanes[each].title);
  return titles.length > 0 ? [`Also joins ${listOf(titles)}`] : [];
}

function Consequences({ preview }: { preview: Preview }): ReactNode {
  if (preview.refusal) return <Line severity="error">{preview.refusal.message}</Line>;
  const [fixed, caused] = [faults(preview.cleared), faults(preview.gained)];
  return (
    <div className="min-w-0">
      {fixed[0] && <Line severity="ok">{`Fixes${first(fixed)}`}</Line>}
      {caused[0] && <Line severity={caused[0].severity}>{`Causes${first(caused)}`}</Line>}
    </div>
  );
}

function first(findings: readonly FindingSummary[]): string {
  return `${findings.length > 1 ? ` ${findings.length} findings, such as` : ""}: ${findings[0]?.message}`;
}

function Line({ severity, children }: { severity: Severity | "ok"; children: string }): ReactNode {
  return (
    <p className="flex min-w-0 items-center gap-1.5">
      <SeverityIcon severity={severity} decorative className="size-3.5" />
      <span className="truncate">{children}</span>
    </p>
  );
}
