import {
  draggable,
  dropTargetForElements,
  type ElementEventBasePayload,
  monitorForElements,
} from "@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter";
import { pointerOutsideOfPreview } from "@atlaskit/pragmatic-drag-and-drop/utils/pointer-outside-of-preview";
import { setCustomNativeDragPreview } from "@atlaskit/pragmatic-drag-and-drop/utils/set-custom-native-drag-preview";
import { whenPainted } from "@/components/editor/next-paint.ts";
import { useEditor } from "@/components/editor/store.ts";
import { grabCard, land } from "../moves/perform.ts";
import { isReorder, nameHosts } from "../moves/plan-move.ts";
import type { Grab, Landing, Target } from "../moves/target.ts";
import { NO_DRAG, useBoardState } from "../store.ts";

type Stop = () => void;

export function dragFrom(element: HTMLElement, host: string, from: Target): Stop {
  return draggable({
    element,
    canDrag: () => useEditor.getState().plan?.readOnly === false,
    getInitialData: () => ({ grab: grabCard(host, from) }),
    onGenerateDragPreview: ({ source, nativeSetDragImage }) =>
      setCustomNativeDragPreview({
        nativeSetDragImage,
        getOffset: pointerOutsideOfPreview({ x: "12px", y: "8px" }),
        render: ({ container }) => {
          const chip = container.appendChild(document.createElement("div"));
          chip.className = "rounded-md bg-accent-solid px-2.5 py-1 font-medium text-on-solid";
          chip.textContent = nameHosts((source.data.grab as Grab).hosts);
        },
      }),
  });
}

export function dropOnto(element: HTMLElement, target: Target): Stop {
  return dropTargetForElements({
    element,
    getData: ({ input, source }) => {
      const placing = picksPlace(source.data.grab as Grab, target);
      const before = placing ? hostAfter(element, input.clientX, input.clientY) : undefined;
      return { target, before };
    },
  });
}

/** New nodes simply go last: their order means nothing, and their lines stay together. */
function picksPlace(grab: Grab, target: Target): boolean {
  if (target.kind !== "role" || target.group) return false;
  return target.role !== "node" || isReorder(grab, target);
}

/** The card that the point is in front of. On the header, or past the last card, there is none. */
function hostAfter(area: HTMLElement, x: number, y: number): string | null {
  const list = area.querySelector("[data-list]")?.getBoundingClientRect();
  if (!list || y < list.top) return null;
  const next = [...area.querySelectorAll<HTMLElement>("[data-host]")].find((card) => {
    const { top, bottom, left, width, height } = card.getBoundingClientRect();
    const sideBySide = width < list.width / 2;
    return sideBySide ? y < top || (y < bottom && x < left + width / 2) : y < top + height / 2;
  });
  return next?.dataset.host ?? null;
}

export function monitorDrags(): Stop {
  return monitorForElements({
    canMonitor: ({ source }) => "grab" in source.data,
    onDragStart: ({ source }) => {
      const drag = source.data.grab as Grab;
      useBoardState.setState({ drag, dragged: new Set(drag.hosts), pointed: null });
    },
    onDrag: track,
    onDropTargetChange: track,
    onDrop: (event) => void drop(event.source.data.grab as Grab, landingOf(event)),
  });
}

/** The card lands first. Clearing the hints from every lane takes as long, and can follow a frame later. */
async function drop(grab: Grab, landing: Landing | null): Promise<void> {
  useBoardState.setState({ dragged: NO_DRAG.dragged });
  if (landing) land(grab, landing);
  await whenPainted();
  if (useBoardState.getState().drag === grab) useBoardState.setState(NO_DRAG);
}

function track(event: ElementEventBasePayload): void {
  const landing = landingOf(event);
  const same = JSON.stringify(landing) === JSON.stringify(useBoardState.getState().landing);
  if (!same) useBoardState.setState({ landing });
}

function landingOf({ location }: ElementEventBasePayload): Landing | null {
  const { dropTargets, input } = location.current;
  const data = dropTargets[0]?.data as Landing | undefined;
  return data ? { ...data, moving: input.shiftKey } : null;
}
