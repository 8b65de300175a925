import { expect, it } from "vitest";
import type { Card, Toggle } from "@/components/board/view/board-view.ts";
import { buildBoard } from "@/components/board/view/build-board.ts";
import { openPlan, singleFile } from "@/lib/plan/plan.ts";
import { BoardDiffer } from "./board-differ.ts";

const toggle: Toggle = { on: true, own: true, from: null, unavailable: null, label: "One" };
const card: Card = {
  name: "a.example.com",
  distinct: 1,
  roles: ["node"],
  address: null,
  zone: null,
  labels: ["rack=1"],
  keyLabels: "",
  schedulable: true,
  containerized: toggle,
};

// Typed in full, so that a new field fails to compile until it is covered.
const otherToggle: Toggle = { on: false, own: false, from: "all", unavailable: "No", label: "Two" };
const otherCard: Card = {
  name: "b.example.com",
  distinct: 2,
  roles: ["node", "etcd"],
  address: "10.0.0.1",
  zone: "east",
  labels: ["rack=2"],
  keyLabels: "rack=2",
  schedulable: null,
  containerized: null,
};

function patchFromCardTo(next: Card) {
  const empty = buildBoard(openPlan(singleFile("")));
  const differ = new BoardDiffer();
  differ.patchTo({ ...empty, cards: new Map([[card.name, card]]) });
  return differ.patchTo({ ...empty, cards: new Map([[next.name, next]]) });
}

it("leaves out a card that is equal to the one sent", () => {
  expect(patchFromCardTo(structuredClone(card))).toMatchObject({ changed: [], removed: [] });
});

it.each(Object.entries(otherCard))("sends a card whose %s changed", (field, value) => {
  const next = { ...card, [field]: value };
  expect(patchFromCardTo(next).changed).toEqual([next]);
});

it.each(Object.entries(otherToggle))("sends a card whose toggle's %s changed", (field, value) => {
  const next = { ...card, containerized: { ...toggle, [field]: value } };
  expect(patchFromCardTo(next).changed).toEqual([next]);
});
