import { clsx } from "clsx";
import { type ReactNode, useMemo } from "react";
import { useBoard } from "@/components/editor/hooks.ts";
import { Effects } from "../moves/effects.tsx";
import { isReorder, planMove } from "../moves/plan-move.ts";
import type { Grab, Target } from "../moves/target.ts";
import { usePreview } from "../moves/use-preview.ts";
import { useBoardState } from "../store.ts";
import { useLandingAt } from "./use-drop-area.ts";

/** A header's line of summary. During a drag, it says what a drop there would do. */
export function DropHint({ target, children }: { target: Target; children: string }): ReactNode {
  const drag = useBoardState((state) => state.drag);
  return (
    <div className="grid h-4.5 min-w-0 text-xs text-faint *:[grid-area:1/1]">
      {/* It stays laid out under the outcome, so that a drop has no text to set again. */}
      <span className={clsx("self-center ellipsis", drag && "invisible")} title={children}>
        {children}
      </span>
      {drag && (
        <div className="flex min-w-0 items-center gap-1 overflow-clip *:not-first:px-1">
          <Outcome grab={drag} target={target} />
        </div>
      )}
    </div>
  );
}

function Outcome({ grab, target }: { grab: Grab; target: Target }): ReactNode {
  const board = useBoard((settled) => settled);
  const landing = useLandingAt(target);
  const move = useMemo(
    () => planMove(board, grab, landing ?? { target }),
    [board, grab, landing, target],
  );
  const preview = usePreview(grab, move, landing !== null);
  if (!move) return target.kind === "role" && isReorder(grab, target) ? "Reorder" : "No change";
  return (
    <>
      <span className="truncate font-medium text-accent">{move.label}</span>
      <Effects preview={preview} />
    </>
  );
}
