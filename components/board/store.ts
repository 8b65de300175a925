import { create } from "zustand";
import type { Command } from "@/lib/topology/command.ts";
import type { Grab, Landing } from "./moves/target.ts";
import type { BoardView } from "./view/board-view.ts";

/** A menu or dialog of the board's. */
export type Overlay =
  | { readonly kind: "host-menu" | "assign-menu"; readonly grab: Grab; readonly anchor: Element }
  | { readonly kind: "rename" | "more-like"; readonly host: string }
  | { readonly kind: "zone"; readonly grab: Grab }
  | { readonly kind: "add-hosts" | "host-list" | "facts" | "spread" | "shortcuts" };

interface BoardState {
  readonly grouping: "roles" | "zones";
  /** Sent to the worker, and painted ahead of its answer. */
  readonly pending: readonly Command[];
  /** The board as they will leave it; null while there are none. */
  readonly foreseen: BoardView | null;
  /** The host under the pointer, whose other cards light up. */
  readonly pointed: string | null;
  readonly drag: Grab | null;
  readonly dragged: ReadonlySet<string>;
  readonly landing: Landing | null;
  readonly overlay: Overlay | null;
}

export const NO_DRAG = { drag: null, dragged: new Set<string>(), landing: null };

export const useBoardState = create<BoardState>(() => ({
  grouping: "roles",
  pending: [],
  foreseen: null,
  pointed: null,
  overlay: null,
  ...NO_DRAG,
}));

export function groupBoardBy(grouping: BoardState["grouping"]): void {
  useBoardState.setState({ grouping });
}

export function openOverlay(overlay: Overlay): void {
  useBoardState.setState({ overlay });
}

export function closeOverlay(overlay: Overlay): void {
  // A menu closes after its item has run, and that may have opened something else.
  if (useBoardState.getState().overlay === overlay) useBoardState.setState({ overlay: null });
}
