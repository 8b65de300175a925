import { useEditor } from "@/components/editor/store.ts";
import { perform } from "../moves/perform.ts";
import { nameHosts } from "../moves/plan-move.ts";
import { shownBoard } from "../shown-board.ts";

/** Null inherits again. Where the release does not allow it to be on, the editor says why. */
export function setContainerized(
  hosts: readonly string[] | "cluster",
  value: boolean | null,
): void {
  const board = shownBoard();
  const subjects = hosts === "cluster" ? [board] : hosts.map((name) => board.cards.get(name));
  const message = subjects.map((each) => each?.containerized?.unavailable).find(Boolean);
  if (value && message) {
    useEditor.setState({ refusal: { message, alternatives: [] } });
    return;
  }
  const state = value === null ? "inherited" : value ? "on" : "off";
  const subject = hosts === "cluster" ? "the cluster" : nameHosts(hosts);
  void perform(
    [{ type: "set-containerized", hosts, value }],
    `Containerized is ${state} for ${subject}.`,
  );
}
