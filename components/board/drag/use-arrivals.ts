import { useMemo } from "react";
import { isReorder } from "../moves/plan-move.ts";
import { type Target, without } from "../moves/target.ts";
import { useBoardState } from "../store.ts";
import { useLandingAt } from "./use-drop-area.ts";

const NO_HOSTS: readonly string[] = [];

/** The dragged hosts that would join the end of this lane or pool, if they were dropped now. */
export function useArrivals(target: Target, present: readonly string[]): readonly string[] {
  const landing = useLandingAt(target);
  const grab = useBoardState(({ drag }) => (landing && !landing.before ? drag : null));
  return useMemo(() => {
    const joins = grab && target.kind === "role" && !isReorder(grab, target);
    return joins ? without(grab.hosts, present) : NO_HOSTS;
  }, [grab, target, present]);
}
