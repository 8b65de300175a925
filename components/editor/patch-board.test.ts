import * as fc from "fast-check";
import { expect, it } from "vitest";
import type { BoardView } from "@/components/board/view/board-view.ts";
import { buildBoard } from "@/components/board/view/build-board.ts";
import { openPlan, singleFile } from "@/lib/plan/plan.ts";
import { patchBoard } from "./patch-board.ts";
import { BoardDiffer } from "./worker/board-differ.ts";

const HEAD = "[OSEv3:children]\nmasters\netcd\nnodes\n";
const boardOf = (text: string) => buildBoard(openPlan(singleFile(HEAD + text)));

function follower() {
  const differ = new BoardDiffer();
  let shown: BoardView | null = null;
  return (board: BoardView) => {
    shown = patchBoard(shown, structuredClone(differ.patchTo(board)));
    return shown;
  };
}

it("keeps the page's board equal to the worker's through any run of boards", async () => {
  const lines = fc.subarray(["a", "b slipway_zone=east", "c containerized=true"]);
  const text = fc
    .record({ masters: lines, etcd: lines, nodes: lines, slipway_spare: lines })
    .map((groups) => Object.entries(groups).flatMap(([name, hosts]) => [`[${name}]`, ...hosts]));
  await fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      const follow = follower();
      for (const board of texts.map((each) => boardOf(each.join("\n")))) {
        expect(follow(board)).toEqual(board);
      }
    }),
    { seed: 8, numRuns: 30 },
  );
});

it("keeps the identity of what did not change", () => {
  const follow = follower();
  const first = follow(boardOf("[masters]\na\n[nodes]\na\nb\n[etcd]\na\n"));
  expect(follow(boardOf("[masters]\na\n[nodes]\na\nb\n[etcd]\na\n# note\n"))).toBe(first);
  const next = follow(boardOf("[masters]\na\n[nodes]\na\nb\n[etcd]\na\nb\n"));
  expect(next.lanes.etcd.hosts).toEqual(["a", "b"]);
  expect(next.lanes.node).toBe(first.lanes.node);
  expect(next.cards.get("a")).toBe(first.cards.get("a"));
});
