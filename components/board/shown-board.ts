import { useSyncExternalStore } from "react";
import { useEditor } from "@/components/editor/store.ts";
import { useBoardState } from "./store.ts";
import type { BoardView } from "./view/board-view.ts";

/** The worker's board, with the Commands that it has yet to answer painted in. */
export function shownBoard(): BoardView {
  const board = useBoardState.getState().foreseen ?? useEditor.getState().board;
  if (!board) throw new Error("No plan is open.");
  return board;
}

/** Pick the least that you need: the component is drawn again only when that changes. */
export function useShownBoard<T>(pick: (board: BoardView) => T): T {
  return useSyncExternalStore(subscribe, () => pick(shownBoard()));
}

function subscribe(onChange: () => void): () => void {
  const stops = [useEditor.subscribe(onChange), useBoardState.subscribe(onChange)];
  return () => {
    for (const stop of stops) stop();
  };
}
