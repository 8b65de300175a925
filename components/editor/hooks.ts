import type { BoardView } from "@/components/board/view/board-view.ts";
import { append } from "@/lib/inventory/collections.ts";
import { memoise } from "@/lib/inventory/memoise.ts";
import type { Finding } from "@/lib/topology/finding.ts";
import { type Matching, matchHosts } from "./filter.ts";
import { type EditorState, useEditor } from "./store.ts";
import type { PlanView } from "./view.ts";

const NO_FINDINGS: readonly Finding[] = [];

function opened<T>(value: T | null): T {
  if (value === null) throw new Error("No plan is open.");
  return value;
}

export function usePlan(): PlanView {
  return useEditor(({ plan }) => opened(plan));
}

export function useBoard<T>(pick: (board: BoardView) => T): T {
  return useEditor(({ board }) => pick(opened(board)));
}

/** The findings that name the host, the most severe first. */
export function useHostFindings(host: string): readonly Finding[] {
  return useEditor(
    ({ report }) => findingsByHost(report?.findings ?? NO_FINDINGS).get(host) ?? NO_FINDINGS,
  );
}

/** The hosts that pass the filter; null while there is none. */
export function useMatches(): ReadonlySet<string> | null {
  return useEditor(matchesOf);
}

let matching: Matching | undefined;

function matchesOf({ filter, board, report }: EditorState): ReadonlySet<string> | null {
  if (!board || filter.trim() === "") return null;
  const findings = findingsByHost(report?.findings ?? NO_FINDINGS);
  matching = matchHosts({ filter, cards: board.cards, findings }, matching);
  return matching.hosts;
}

const findingsByHost = memoise((findings: readonly Finding[]) => {
  const byHost = new Map<string, Finding[]>();
  for (const finding of findings) {
    for (const host of finding.hosts) append(byHost, host, finding);
  }
  return byHost;
});
