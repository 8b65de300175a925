import type { ChangeSet } from "@codemirror/state";
import type { PlanFiles } from "@/lib/inventory/model.ts";
import type { Delta } from "@/lib/plan/sync/change.ts";
import { changesOf, fileDelta } from "@/lib/plan/sync/delta.ts";
import { ShownText } from "@/lib/plan/sync/shown-text.ts";
import { applyChanges, changesBetween } from "@/lib/plan/sync/text-changes.ts";
import { type LinkMessage, TextLink } from "@/lib/plan/sync/text-link.ts";
import type { Finding } from "@/lib/topology/finding.ts";
import type { Analysis } from "./analysis.ts";
import type { SourceUpdate, Span, Underline } from "./protocol.ts";

export interface LastChange {
  readonly delta: Delta;
  readonly mine: boolean;
}

/** The worker's end of the source pane, for one file. */
export class SourceFeed {
  readonly file: string;
  private readonly listener: (update: SourceUpdate) => void;
  private readonly link = new TextLink(true);
  private shown: ShownText;
  /** Held back until the secrets in them can be sent too. */
  private edits: LinkMessage[] = [];
  private started = false;
  private highlighted: LastChange | null = null;

  constructor(file: string, files: PlanFiles, listener: (update: SourceUpdate) => void) {
    this.file = file;
    this.listener = listener;
    this.shown = new ShownText(files.texts.get(file) ?? "");
  }

  /** The pane lacks some text. After its own typing it does not, and the findings can go first. */
  get behind(): boolean {
    return !this.started || this.edits.length > 0;
  }

  /** What the user's typing does to the file. */
  typed(message: LinkMessage): Delta {
    const typed = this.link.receive(message);
    const changes = this.shown.rawChanges(typed);
    this.moveTo(applyChanges(this.shown.raw, changes), applyChanges(this.shown.text, typed));
    return { files: changes.empty ? [] : [fileDelta(this.file, changes)] };
  }

  /** Follows any other change, which has left `files`. */
  moved(delta: Delta, files: PlanFiles): void {
    const part = this.partOf(delta);
    if (!part) return;
    const changes = this.shown.shownChanges(part);
    if (this.started) this.edits.push(this.link.send(changes));
    this.moveTo(files.texts.get(this.file) ?? "", applyChanges(this.shown.text, changes));
  }

  /** Without an analysis, as for text past a limit, the pane keeps the masks that it has. */
  send(analysis: Analysis | null, last: LastChange | null, findings?: readonly Finding[]): void {
    const spans = last && last !== this.highlighted ? this.spansOf(last.delta) : [];
    this.highlighted = last;
    this.listener({
      ...(!this.started && { text: this.shown.text }),
      format: analysis?.plan.inventory.formatOf(this.file),
      edits: this.edits,
      seen: this.link.seen,
      ...(analysis && { secrets: this.secretsIn(analysis) }),
      ...(findings && { underlines: this.underlinesOf(findings) }),
      ...(last && spans.length > 0 && { lastChange: { spans, mine: last.mine } }),
    });
    this.edits = [];
    this.started = true;
  }

  private spansOf(delta: Delta): Span[] {
    const spans: Span[] = [];
    this.partOf(delta)?.iterChangedRanges((_from, _to, from, to) => {
      spans.push(this.toShown({ from, to }));
    });
    return spans;
  }

  private underlinesOf(findings: readonly Finding[]): Underline[] {
    return findings.flatMap(({ location, severity, message }) =>
      location?.file === this.file ? [{ ...this.toShown(location), severity, message }] : [],
    );
  }

  private secretsIn({ secrets }: Analysis): Span[] {
    return (secrets.get(this.file) ?? []).map((span) => this.toShown(span));
  }

  /** An edit that joins a "\r" to a "\n" leaves the pane with other text than it `expected`. */
  private moveTo(raw: string, expected: string): void {
    this.shown = new ShownText(raw);
    if (!this.started || this.shown.text === expected) return;
    this.edits.push(this.link.send(changesBetween(expected, this.shown.text)));
  }

  private partOf(delta: Delta): ChangeSet | undefined {
    const part = delta.files.find(({ file }) => file === this.file);
    return part && changesOf(part);
  }

  private toShown({ from, to }: Span): Span {
    const clamp = (at: number): number => this.shown.toShown(Math.min(at, this.shown.raw.length));
    return { from: clamp(from), to: clamp(to) };
  }
}
