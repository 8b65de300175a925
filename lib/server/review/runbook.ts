import { hasBaseline } from "../../plan/deployed/attachment.ts";
import type { Comparison } from "../../plan/deployed/compare.ts";
import { ImportError } from "../../plan/import/import-error.ts";
import { writeZip } from "../../plan/import/zip.ts";
import type { Plan } from "../../plan/plan.ts";
import { runbookFiles } from "../../plan/runbook/files.ts";
import { ownComparison } from "../../plan/runbook/own-comparison.ts";
import { showRunbook } from "../../plan/runbook/shown-runbook.ts";
import { writeRunbook } from "../../plan/runbook/write-runbook.ts";
import { hasNewerBaseline } from "../../plan/team/deployed.ts";
import { may } from "../../plan/team/permissions.ts";
import type { RevisionRunbook } from "../../plan/team/replies.ts";
import { HttpError } from "../http/errors.ts";
import type { MemberHandler, ReaderHandler } from "../http/route.ts";
import { analyse, type Text } from "../plans/analysis.ts";
import { attachment, snapshotOf } from "../plans/reading.ts";

export const show: ReaderHandler<"GET /plans/:plan/revisions/:revision/runbook"> = async (call) => {
  const { app, plan, standing, params } = call;
  const text = await snapshotOf(app, plan, params.revision);
  const analysis = await analyse(text);
  // Asked of the real plan for everyone, since redaction drops what stands in the way.
  const real = compare(analysis.real);
  const start = startOf(text);
  if (may(standing, "see-secrets")) return { start, runbook: await showRunbook(real) };
  const { plan: redacted, report } = analysis.view;
  const runbook = await showRunbook(compare(redacted));
  return { start, runbook: { ...runbook, findings: report.findings } };
};

export const download: MemberHandler<
  "GET /plans/:plan/revisions/:revision/runbook/export"
> = async ({ app, plan, params }) => {
  const comparison = compare((await analyse(await snapshotOf(app, plan, params.revision))).real);
  const files = runbookFiles(await writeRunbook(comparison), plan.name, comparison);
  return attachment("runbook.zip", writeZip(files));
};

function compare(plan: Plan): Comparison {
  if (!plan.installer.runbook) {
    throw new HttpError(409, `Slipway writes no runbook for ${plan.installer.title}.`);
  }
  if (plan.inventory.rejected) {
    throw new HttpError(409, "Ansible rejects the inventory, so it has no steps.");
  }
  try {
    return ownComparison(plan);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    throw new HttpError(409, "The plan's baseline cannot be read. Give it another.");
  }
}

function startOf({ files, deployed }: Text): RevisionRunbook["start"] {
  if (deployed && !hasNewerBaseline(files, deployed.files)) return deployed.number;
  return hasBaseline(files) ? "baseline" : null;
}
