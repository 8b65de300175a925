import type { PlanFiles } from "@/lib/inventory/model.ts";
import { sameValue } from "@/lib/inventory/same-value.ts";
import { applyCommands } from "@/lib/plan/apply.ts";
import type { Report } from "@/lib/plan/check.ts";
import { checkWithAttachments } from "@/lib/plan/checker.ts";
import { openPlan, type Plan, type PlanOptions } from "@/lib/plan/plan.ts";
import { secretRanges } from "@/lib/plan/redact/secret-ranges.ts";
import type { Delta } from "@/lib/plan/sync/change.ts";
import { deltaOfSteps } from "@/lib/plan/sync/delta.ts";
import type { Command } from "@/lib/topology/command.ts";
import type { Breakage } from "../view.ts";

/** Previews are kept for the drop that follows, while they hold no more hosts than this in all. */
const MOST_TRIAL_HOSTS = 30_000;

interface Trial {
  readonly after: Analysis;
  readonly delta: Delta;
}

interface Known {
  readonly plan?: Plan;
  readonly report?: Report | undefined;
  readonly options?: PlanOptions | undefined;
}

/** All that follows from one state of the files, each part worked out once, when first asked for. */
export class Analysis {
  readonly files: PlanFiles;
  readonly options: PlanOptions;
  /** The report that came with the files, where they are redacted. */
  readonly given: Report | undefined;
  private opened: Plan | undefined;
  private checked: Promise<Report> | undefined;
  private masked: ReturnType<typeof secretRanges> | undefined;
  private readonly trials = new Map<string, Trial>();

  constructor(files: PlanFiles, known: Known = {}) {
    this.files = files;
    this.options = known.plan?.options ?? known.options ?? {};
    this.opened = known.plan;
    this.given = known.report;
  }

  /** Throws past a limit. */
  get plan(): Plan {
    this.opened ??= openPlan(this.files, this.options);
    return this.opened;
  }

  async report(): Promise<Report> {
    if (this.given) return this.given;
    this.checked ??= checkWithAttachments(this.plan);
    return this.checked;
  }

  get secrets(): ReturnType<typeof secretRanges> {
    this.masked ??= secretRanges(this.plan.inventory);
    return this.masked;
  }

  /** YAML that does not parse yields nothing, where INI yields the lines that can be read. */
  get breakage(): Breakage | null {
    const { inventory } = this.plan;
    const problem = inventory.problems.find(
      ({ fatal, file }) => fatal && inventory.formatOf(file) === "yaml",
    );
    if (!problem) return null;
    return { message: problem.message, file: problem.file, line: problem.location?.line ?? null };
  }

  /** Lets its previews go, once an edit replaces it. Gives itself, unless it is too large to keep. */
  retire(): Analysis | null {
    this.trials.clear();
    return (this.opened?.inventory.hosts.size ?? Infinity) <= MOST_TRIAL_HOSTS ? this : null;
  }

  isOf({ sources, texts }: PlanFiles): boolean {
    const own = this.files;
    if (texts.size !== own.texts.size || !sameValue(sources, own.sources)) return false;
    return texts.entries().every(([file, text]) => own.texts.get(file) === text);
  }

  /** Throws `CommandError` where the Commands are refused. */
  attempt(commands: readonly Command[]): Trial {
    const key = JSON.stringify(commands);
    const known = this.trials.get(key);
    if (known) return known;
    const { plan, steps } = applyCommands(this.plan, commands);
    const after = plan === this.plan ? this : new Analysis(plan.files, { plan });
    const trial = { after, delta: deltaOfSteps(this.files, steps, plan.files) };
    const hosts = Math.max(plan.inventory.hosts.size, 1000);
    if ((this.trials.size + 1) * hosts > MOST_TRIAL_HOSTS) this.trials.clear();
    this.trials.set(key, trial);
    return trial;
  }
}
