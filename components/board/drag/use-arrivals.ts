import { useMemo } from "react";
import { planMove } from "../moves/plan-move.ts";
import type { Target } from "../moves/target.ts";
import { useShownBoard } from "../shown-board.ts";
import { useBoardState } from "../store.ts";
import { useLandingAt } from "./use-drop-area.ts";

/** The dragged hosts that would join the end of this lane or pool, if they were dropped now. */
export function useArrivals(target: Target): readonly string[] {
  const landing = useLandingAt(target);
  const grab = useBoardState(({ drag }) => (landing && !landing.before ? drag : null));
  const board = useShownBoard((shown) => grab && shown);
  return useMemo(() => {
    const [first] = (board && grab && landing && planMove(board, grab, landing)?.commands) || [];
    return first?.type === "assign" ? first.hosts : [];
  }, [board, grab, landing]);
}
