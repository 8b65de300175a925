import type { BoardView } from "@/components/board/view/board-view.ts";
import type { BoardPatch } from "./worker/protocol.ts";

/** Whatever the patch leaves out keeps its identity, and so is not drawn again. */
export function patchBoard(board: BoardView | null, patch: BoardPatch): BoardView {
  const { lanes, others } = patch;
  const cards = patchCards(board?.cards ?? new Map(), patch);
  if (cards === board?.cards && Object.keys({ ...lanes, ...others }).length === 0) return board;
  return { ...board, ...others, lanes: { ...board?.lanes, ...lanes }, cards } as BoardView;
}

function patchCards(before: BoardView["cards"], patch: BoardPatch): BoardView["cards"] {
  const { changed, removed } = patch;
  if (changed.length + removed.length === 0) return before;
  const cards = new Map(before);
  for (const name of removed) cards.delete(name);
  for (const card of changed) cards.set(card.name, card);
  return cards;
}
