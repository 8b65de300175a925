import type { Report } from "@/lib/plan/check.ts";
import { ATTACHMENTS } from "@/lib/plan/deployed/attachment.ts";
import type { Backend, StoredPlan } from "@/lib/plan/sync/backend.ts";
import { type Bundle, bundlePlan } from "@/lib/plan/sync/bundle.ts";
import type { Delta } from "@/lib/plan/sync/change.ts";
import { Courier } from "@/lib/plan/sync/courier.ts";
import { isEmpty } from "@/lib/plan/sync/delta.ts";
import { runCommands } from "@/lib/plan/sync/run-commands.ts";
import { Session } from "@/lib/plan/sync/session.ts";
import { READ_ONLY, SnapshotFollower } from "@/lib/plan/sync/snapshot-follower.ts";
import type { LinkMessage } from "@/lib/plan/sync/text-link.ts";
import type { Command } from "@/lib/topology/command.ts";
import type { Preview, Refusal } from "../view.ts";
import { Analysis } from "./analysis.ts";
import { previewCommands, refusalOf } from "./preview.ts";
import type { SourceUpdate, Update } from "./protocol.ts";
import { Publisher, type Subject } from "./publisher.ts";
import { callQuery, type QueryModule } from "./queries.ts";
import { type LastChange, SourceFeed } from "./source-feed.ts";

/** The open plan. The page calls its public methods through comlink. */
export class Workspace implements Subject {
  analysis: Analysis;
  feed: SourceFeed | null = null;
  lastChange: LastChange | null = null;
  readonly readOnly: boolean;
  private readonly backend: Backend;
  private readonly post: (update: Update) => Promise<void>;
  private readonly session: Session;
  private readonly courier: Courier;
  private readonly follower: SnapshotFollower | null;
  private readonly publisher: Publisher;
  /** What the last edit replaced: undoing that edit needs no new check. */
  private previous: Analysis | null = null;
  private feedId = "";
  private shownName: string;
  private errands: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend, stored: StoredPlan, post: (update: Update) => Promise<void>) {
    this.backend = backend;
    this.post = post;
    this.readOnly = stored.readOnly;
    this.shownName = stored.name;
    this.analysis = new Analysis(stored.files, { report: stored.report, options: stored.options });
    this.session = new Session(stored, runCommands);
    this.follower = stored.readOnly ? new SnapshotFollower(backend, stored) : null;
    const channel = this.follower ?? backend;
    this.courier = new Courier(this.session, channel, stored.name, (moved) => this.synced(moved));
    this.publisher = new Publisher(this, post);
    backend.watch(() => void this.courier.pull());
    // Someone may have written between the load and the watch.
    void this.courier.pull();
    void this.publisher.refresh();
  }

  get name(): string {
    return this.courier.name;
  }

  async dispatch(commands: readonly Command[], label: string): Promise<Refusal | null> {
    if (this.readOnly) return { message: READ_ONLY, alternatives: [] };
    try {
      const { after, delta } = this.analysis.attempt(commands);
      if (isEmpty(delta)) return null;
      this.session.edit({ delta, label, commands, after: after.files });
      await this.edited(delta, after);
      return null;
    } catch (error) {
      return refusalOf(error);
    }
  }

  /** Gives the step's label, and whether it could be taken; null where there is none. */
  async travel(direction: "undo" | "redo"): Promise<{ label: string; done: boolean } | null> {
    const step = this.session.travel(direction);
    const known = this.previous?.isOf(this.session.files) ? this.previous : undefined;
    await (step?.delta ? this.edited(step.delta, known) : this.postSync());
    return step && { label: step.label, done: step.delta !== null };
  }

  /** The source pane shows one file at a time. `id` tells its typing from an earlier pane's. */
  watchFile(id: string, file: string, listener: (update: SourceUpdate) => void): void {
    this.feedId = id;
    this.feed = new SourceFeed(file, this.session.files, listener);
    void this.publisher.refresh();
  }

  unwatchFile(id: string): void {
    if (id === this.feedId) this.feed = null;
  }

  async type(id: string, message: LinkMessage): Promise<void> {
    const { feed } = this;
    if (this.readOnly || id !== this.feedId || !feed) return;
    if (!this.session.files.texts.has(feed.file)) return;
    this.session.edit({ delta: feed.typed(message), label: "typing", typedAt: Date.now() });
    this.lastChange = null;
    await this.save();
  }

  /** Null where the plan changed while it waited its turn. */
  preview(commands: readonly Command[]): Promise<Preview | null> {
    const { analysis } = this;
    return this.whenIdle(() =>
      analysis === this.analysis ? previewCommands(analysis, commands) : null,
    );
  }

  query(module: QueryModule, name: string, input: readonly unknown[]): Promise<unknown> {
    return this.whenIdle(async () => {
      const { analysis } = this;
      const scope = { plan: analysis.plan, report: await analysis.report(), name: this.name };
      return callQuery(module, name, scope, input);
    });
  }

  /** Needs no readable plan, so that work can always be taken away. */
  bundle(): Bundle {
    return bundlePlan(this.name, this.session.files);
  }

  async rename(name: string): Promise<void> {
    await this.backend.rename(name);
    await this.courier.pull();
  }

  dismissConflict(id: string): Promise<void> {
    this.session.dismiss(id);
    return this.postSync();
  }

  private edited(delta: Delta, after?: Analysis): Promise<void> {
    this.follow(delta, true);
    // The text pane follows the change, but never into an attachment that looks like the plan.
    const touched = delta.files.flatMap(({ file }) => (file.startsWith(ATTACHMENTS) ? [] : file));
    if (touched.length > 0) void this.post({ touched });
    return this.save(after);
  }

  private save(analysis = this.analyse()): Promise<void> {
    this.previous = this.analysis.retire();
    this.analysis = analysis;
    void this.courier.push();
    void this.postSync();
    return this.publisher.refresh();
  }

  private analyse(report?: Report): Analysis {
    return new Analysis(this.session.files, { report, options: this.analysis.options });
  }

  private synced(moved: Delta): void {
    const report = this.follower?.latest.report;
    // A changed secret leaves the redacted text as it was, but can change the findings.
    const changed = !isEmpty(moved) || (report !== undefined && report !== this.analysis.given);
    if (!isEmpty(moved)) this.follow(moved, false);
    if (changed) this.analysis = this.analyse(report);
    if (changed || this.name !== this.shownName) void this.publisher.refresh();
    this.shownName = this.name;
    void this.postSync();
  }

  private follow(delta: Delta, mine: boolean): void {
    this.feed?.moved(delta, this.session.files);
    this.lastChange = { delta, mine };
  }

  private postSync(): Promise<void> {
    const { stacks, unsaved, conflicts } = this.session;
    this.backend.keep?.(this.session.confirmed, this.session.unsent);
    const [canUndo, canRedo] = [stacks.undo.hasSteps, stacks.redo.hasSteps];
    return this.post({
      sync: { canUndo, canRedo, unsaved, conflicts, failure: this.courier.failure },
    });
  }

  private whenIdle<T>(work: () => T | Promise<T>): Promise<T> {
    const turn = this.errands.then(() => this.publisher.idle());
    this.errands = turn;
    return turn.then(work);
  }
}
