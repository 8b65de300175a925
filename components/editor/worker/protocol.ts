import type { BoardView, Card } from "@/components/board/view/board-view.ts";
import type { LinkMessage } from "@/lib/plan/sync/text-link.ts";
import type { Severity } from "@/lib/topology/finding.ts";
import type { Verdict } from "@/lib/topology/outage/model.ts";
import type { PlanView, ReportView, SyncView } from "../view.ts";

/** The parts of the view that have changed. */
export interface Update {
  readonly plan?: PlanView;
  readonly board?: BoardPatch;
  readonly report?: ReportView;
  readonly resilience?: Verdict | null;
  readonly sync?: SyncView;
  readonly checking?: boolean;
  /** The files that my last Command or undo changed. */
  readonly touched?: readonly string[];
}

/** The cards, lanes and other parts that differ from the last board's. The first patch has them all. */
export interface BoardPatch {
  readonly lanes: Partial<BoardView["lanes"]>;
  readonly others: Partial<Omit<BoardView, "cards" | "lanes">>;
  readonly changed: readonly Card[];
  readonly removed: readonly string[];
}

/** Offsets into the text as the source pane shows it. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Underline extends Span {
  readonly severity: Severity;
  readonly message: string;
}

/** News of the file in the source pane. Spans are for the text that `edits` leave in the worker. */
export interface SourceUpdate {
  /** In the first update alone. */
  readonly text?: string;
  readonly format?: "ini" | "yaml";
  readonly edits: readonly LinkMessage[];
  readonly seen: number;
  readonly secrets?: readonly Span[];
  readonly underlines?: readonly Underline[];
  readonly lastChange?: { readonly spans: readonly Span[]; readonly mine: boolean };
}
