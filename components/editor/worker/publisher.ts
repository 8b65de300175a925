import { buildBoard } from "@/components/board/view/build-board.ts";
import { mayBeDeployed } from "@/lib/plan/deployed/attachment.ts";
import { topologyWithWorkloads } from "@/lib/plan/outages.ts";
import { openPlan, type Plan, singleFile } from "@/lib/plan/plan.ts";
import { assessResilience } from "@/lib/topology/outage/resilience.ts";
import type { Breakage, PlanView } from "../view.ts";
import type { Analysis } from "./analysis.ts";
import { BoardDiffer } from "./board-differ.ts";
import { refusalOf } from "./preview.ts";
import type { BoardPatch, Update } from "./protocol.ts";
import type { LastChange, SourceFeed } from "./source-feed.ts";

/** What there is to publish, as it stands at each stage. */
export interface Subject {
  readonly analysis: Analysis;
  readonly name: string;
  readonly readOnly: boolean;
  readonly feed: SourceFeed | null;
  readonly lastChange: LastChange | null;
}

/** Up to here, drawing the board ahead of the findings costs the page more than the wait for them. */
const MOST_HOSTS_AT_ONCE = 5000;

/** Lets the messages that are waiting be handled. A timer would add up to 4 ms. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Sends the text, the board and findings, then the verdict, starting over after any edit. */
export class Publisher {
  private readonly subject: Subject;
  private readonly post: (update: Update) => Promise<void>;
  private readonly differ = new BoardDiffer();
  private lastGood: Pick<Plan, "installer" | "releases"> | null = null;
  private stale = false;
  private running: Promise<void> | null = null;
  private waiting: ((delivered: Promise<void>) => void)[] = [];

  constructor(subject: Subject, post: (update: Update) => Promise<void>) {
    this.subject = subject;
    this.post = post;
  }

  /** Settles once the page has the board for the text as it now stands, or for a later one. */
  refresh(): Promise<void> {
    this.stale = true;
    this.running ??= this.run();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Lesser work waits here, so that it never holds up an edit. */
  async idle(): Promise<void> {
    do {
      await this.running;
      await breathe();
    } while (this.running);
  }

  private async run(): Promise<void> {
    while (this.stale) {
      await breathe();
      this.stale = false;
      try {
        await this.publish(this.subject.analysis);
      } catch (error) {
        this.publishFailure(refusalOf(error).message);
      }
    }
    this.running = null;
  }

  private async publish(analysis: Analysis): Promise<void> {
    const { breakage, plan } = analysis;
    const { hosts, rejected } = plan.inventory;
    // With its first findings the page loads the text pane and dialogs, so the board goes ahead.
    const boardFirst = !this.lastGood || hosts.size > MOST_HOSTS_AT_ONCE;
    if (boardFirst) this.deliver({ ...this.outlineOf(analysis), checking: true });
    // The page sets the new text while the check runs here.
    if (this.subject.feed?.behind) this.subject.feed.send(analysis, this.subject.lastChange);
    if (boardFirst) {
      await breathe();
      if (this.stale) return;
    }

    const { findings, waived, unchecked } = await analysis.report();
    if (analysis !== this.subject.analysis) return;
    const blank = hosts.size === 0 && !rejected;
    const outline = boardFirst ? {} : this.outlineOf(analysis);
    this.subject.feed?.send(analysis, this.subject.lastChange, findings);
    this.deliver({ ...outline, report: { findings, waived, unchecked, blank }, checking: false });

    await breathe();
    if (this.stale) return;
    const judged = !breakage && plan.context.topology.members.master.length > 0;
    const topology = judged ? await topologyWithWorkloads(plan) : null;
    void this.post({ resilience: topology && assessResilience(topology).verdict });
  }

  /** Text past a limit must still be shown, or it could not be mended. */
  private publishFailure(message: string): void {
    const board = this.lastGood ? undefined : this.boardOf(openPlan(singleFile("")));
    const file = this.subject.analysis.files.sources[0] ?? "";
    const plan = this.planView({ message, file, line: null });
    const report = { findings: [], waived: [], unchecked: [], blank: false };
    this.deliver({ plan, board, report, resilience: null, checking: false });
    this.subject.feed?.send(null, null);
  }

  private outlineOf({ breakage, plan }: Analysis): Pick<Update, "plan" | "board"> {
    const board = breakage && this.lastGood ? undefined : this.boardOf(plan);
    return { plan: this.planView(breakage), board };
  }

  private boardOf(plan: Plan): BoardPatch {
    const patch = this.differ.patchTo(buildBoard(plan));
    this.lastGood = { installer: plan.installer, releases: plan.releases };
    return patch;
  }

  private planView(broken: Breakage | null): PlanView | undefined {
    if (!this.lastGood) return undefined;
    const { name, readOnly, analysis } = this.subject;
    const { sources, texts } = analysis.files;
    const { id, title, releases } = this.lastGood.installer;
    const files = [...new Set([...sources, ...[...texts.keys()].sort()])];
    const possibleReleases = this.lastGood.releases;
    const deployed = mayBeDeployed(analysis);
    const installer = { id, title };
    return { name, readOnly, installer, releases, possibleReleases, files, deployed, broken };
  }

  private deliver(update: Update): void {
    const delivered = this.post(update);
    for (const resolve of this.waiting.splice(0)) resolve(delivered);
  }
}
