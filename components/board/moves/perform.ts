import { dispatch } from "@/components/editor/commands.ts";
import { paintFirst } from "@/components/editor/next-paint.ts";
import { announce, useEditor } from "@/components/editor/store.ts";
import type { Command } from "@/lib/topology/command.ts";
import { shownBoard } from "../shown-board.ts";
import { openOverlay, useBoardState } from "../store.ts";
import { foresee } from "./foresee.ts";
import { planMove } from "./plan-move.ts";
import { among, type Grab, hostsAt, type Landing, type Target, without } from "./target.ts";

/** Paints the Commands at once, and takes the paint back if they are refused. */
export async function perform(commands: readonly Command[], done: string): Promise<boolean> {
  setPending([...useBoardState.getState().pending, ...commands]);
  paintFirst();
  try {
    return await dispatch(commands, done);
  } finally {
    setPending(useBoardState.getState().pending.filter((command) => !commands.includes(command)));
  }
}

function setPending(pending: readonly Command[]): void {
  const { board } = useEditor.getState();
  const foreseen = board && pending.length > 0 ? pending.reduce(foresee, board) : null;
  useBoardState.setState({ pending, foreseen });
}

export function land(grab: Grab, landing: Landing): void {
  const move = planMove(shownBoard(), grab, landing);
  if (move) void perform(move.commands, [move.done, ...move.notes].join(" "));
  else if (landing.target.kind === "new-zone") openOverlay({ kind: "zone", grab });
  else announce("Nothing to change.");
}

/** A gesture on a selected card acts on the whole selection; on any other, on that card alone. */
export function grabCard(host: string, from: Target): Grab {
  if (!useEditor.getState().selection.has(host)) return { hosts: [host], from };
  const { hosts } = grabSelection();
  const here = among(hostsAt(shownBoard(), from), hosts);
  return { hosts: here.concat(without(hosts, here)), from };
}

export function grabSelection(): Grab {
  const { selection, board } = useEditor.getState();
  return { hosts: [...selection].filter((name) => board?.cards.has(name)), from: null };
}
