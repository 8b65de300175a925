import type { BoardView, Card, Toggle } from "@/components/board/view/board-view.ts";
import type { BoardPatch } from "./protocol.ts";

/** Cloning every card would cost the page more than the rest of an edit, so it gets the changed. */
export class BoardDiffer {
  private sent: BoardView["cards"] = new Map();

  patchTo({ cards, ...rest }: BoardView): BoardPatch {
    const before = this.sent;
    this.sent = cards;
    const changed = [...cards.values()].filter((card) => !sameCard(before.get(card.name), card));
    return { ...rest, changed, removed: [...before.keys()].filter((name) => !cards.has(name)) };
  }
}

/** Field by field: a general deep comparison took longer than building the cards. */
function sameCard(one: Card | undefined, other: Card): boolean {
  return (
    one !== undefined &&
    one.distinct === other.distinct &&
    one.address === other.address &&
    one.zone === other.zone &&
    one.keyLabels === other.keyLabels &&
    one.schedulable === other.schedulable &&
    sameItems(one.roles, other.roles) &&
    sameItems(one.labels, other.labels) &&
    sameToggle(one.containerized, other.containerized)
  );
}

function sameToggle(one: Toggle | null, other: Toggle | null): boolean {
  return (
    one?.on === other?.on &&
    one?.own === other?.own &&
    one?.from === other?.from &&
    one?.unavailable === other?.unavailable &&
    one?.label === other?.label
  );
}

function sameItems(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
