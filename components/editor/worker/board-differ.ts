import type { BoardView, Card, Toggle } from "@/components/board/view/board-view.ts";
import type { BoardPatch } from "./protocol.ts";

/** Cloning and comparing the whole board would cost the page more than the rest of an edit. */
export class BoardDiffer {
  private sent: BoardView["cards"] = new Map();
  private readonly sentParts = new Map<string, string>();

  patchTo({ cards, lanes, ...others }: BoardView): BoardPatch {
    const before = this.sent;
    this.sent = cards;
    const changed = [...cards.values()].filter((card) => !sameCard(before.get(card.name), card));
    const removed = [...before.keys()].filter((name) => !cards.has(name));
    return { changed, removed, lanes: this.newParts(lanes), others: this.newParts(others) };
  }

  private newParts<Parts extends object>(parts: Parts): Partial<Parts> {
    const fresh: Partial<Parts> = {};
    for (const key of Object.keys(parts) as (keyof Parts & string)[]) {
      const json = JSON.stringify(parts[key]);
      if (json !== this.sentParts.get(key)) fresh[key] = parts[key];
      this.sentParts.set(key, json);
    }
    return fresh;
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
