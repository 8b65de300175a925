import type { BoardView } from "@/components/board/view/board-view.ts";
import { append } from "@/lib/inventory/collections.ts";
import type { Finding } from "@/lib/topology/finding.ts";
import { matchHosts } from "./filter.ts";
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
  return useEditor(({ report }) => findingsByHost(report?.findings).get(host) ?? NO_FINDINGS);
}

/** The hosts that pass the filter; null while there is none. */
export function useMatches(): ReadonlySet<string> | null {
  return useEditor(matchesOf);
}

function matchesOf({ filter, board, report }: EditorState): ReadonlySet<string> | null {
  if (!board || filter.trim() === "") return null;
  return matches(filter, board.cards, findingsByHost(report?.findings));
}

const matches = rememberLast(matchHosts);

const findingsByHost = rememberLast((findings: readonly Finding[] | undefined) => {
  const byHost = new Map<string, Finding[]>();
  for (const finding of findings ?? []) {
    for (const host of finding.hosts) append(byHost, host, finding);
  }
  return byHost;
});

function rememberLast<Inputs extends unknown[], Output>(
  compute: (...inputs: Inputs) => Output,
): (...inputs: Inputs) => Output {
  let last: { inputs: Inputs; output: Output } | null = null;
  return (...inputs) => {
    if (!last || last.inputs.some((input, index) => input !== inputs[index])) {
      last = { inputs, output: compute(...inputs) };
    }
    return last.output;
  };
}
