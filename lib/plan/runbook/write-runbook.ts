import type { Transition } from "../../installers/runbook.ts";
import type { Finding } from "../../topology/finding.ts";
import { count, listOf } from "../../topology/wording.ts";
import { checkPlan, errorsOf, type Report } from "../check.ts";
import { withoutAttachments } from "../deployed/attachment.ts";
import type { Comparison } from "../deployed/compare.ts";
import { type Plan, planOf } from "../plan.ts";
import { addChangeFindings } from "./change-findings.ts";
import type { Runbook } from "./model.ts";
import { withNetworkSteps } from "./network-steps.ts";
import { setUpWorkbench, toInstruction } from "./preparation.ts";
import { quorumRole } from "./quorum.ts";
import { foldBack } from "./stage.ts";
import { quorumWith, type StagedStep, stageSteps } from "./stage-steps.ts";

/** The steps from what is installed to the plan. */
export async function writeRunbook(comparison: Comparison): Promise<Runbook> {
  const { plan } = comparison;
  const writer = await plan.installer.runbook?.();
  if (!writer) throw new Error(`Slipway writes no runbook for ${plan.installer.title}.`);
  const { release } = comparison.transition.target;
  const pinned = plan.releases.length === 1 ? plan : planOf(plan.inventory, { release });
  const { rejected } = plan.inventory;
  const layout = writer.layoutOf(plan.inventory);
  const target = rejected ? pinned : foldBack(pinned, layout);
  const transition: Transition = { ...comparison.transition, target: target.context };
  // Hosts on lines that cannot be read would be taken for leaving.
  const steps = rejected ? [] : withNetworkSteps(writer.steps(transition), comparison);
  const played = steps.some(({ run }) => run) ? target.inventory : null;
  const workbench = setUpWorkbench(writer.prepare(transition), played);
  const staged = stageSteps(steps, { layout, transition, target, workbench });
  const report = addChangeFindings(checkFolded(target, pinned), comparison, writer);
  const idle = steps.length === 0;
  return {
    installer: plan.installer.title,
    release,
    summary: rejected
      ? "Ansible rejects the inventory, so it has no steps."
      : summarise(comparison),
    installed: comparison.verdict,
    added: comparison.added,
    removed: comparison.removed,
    assumptions: [...guessedRelease(comparison), ...comparison.installed.assumptions],
    report: { ...report, findings: [...stepErrors(staged, target, report), ...report.findings] },
    quorum: transition.fresh
      ? null
      : quorumWith(transition.roles[quorumRole(transition)].before, transition),
    preparation: idle ? [] : workbench.actions.map(toInstruction),
    steps: staged.map(({ step }) => step),
    verification: idle ? [] : writer.verify(transition).map(toInstruction),
    final: withoutAttachments(target.files),
  };
}

/** Findings about the folded plan, on the lines of the text that the user has. */
function checkFolded(folded: Plan, written: Plan): Report {
  const report = checkPlan(folded);
  if (folded === written) return report;
  const twins = new Map(checkPlan(written).findings.map((finding) => [finding.id, finding]));
  const findings = report.findings.map((finding) => {
    const { file = finding.file, line = null, location = null } = twins.get(finding.id) ?? {};
    return { ...finding, file, line, location };
  });
  return { ...report, findings };
}

function summarise({ transition, states, added, removed }: Comparison): string {
  if (transition.fresh) return `A fresh install on ${count(added.length, "host")}.`;
  const changed = [...states.values()].filter(({ status }) => status === "changed").length;
  const parts = Object.entries({ adds: added.length, changes: changed, removes: removed.length })
    .filter(([, amount]) => amount > 0)
    .map(([verb, amount]) => `${verb} ${count(amount, "host")}`);
  return parts.length > 0 ? `The plan ${listOf(parts)}.` : "Every host is installed as planned.";
}

function guessedRelease({ plan, transition: { target, deployed } }: Comparison): string[] {
  if (plan.releases.length === 1 || deployed?.releases.length === 1) return [];
  return [
    `The plan states no release, and is taken to be for ${target.release}. The playbooks differ between releases, so state it before you start.`,
  ];
}

/** Errors that only a step's inventory has, such as those of a leaving host that it still lists. */
function stepErrors(staged: readonly StagedStep[], target: Plan, report: Report): Finding[] {
  const known = new Set([...report.findings, ...report.waived].map(({ id }) => id));
  return staged.flatMap(({ plan }, index) => {
    if (!plan || plan === target) return [];
    const errors = errorsOf(checkPlan(plan)).filter(({ id }) => !known.has(id));
    for (const { id } of errors) known.add(id);
    return errors.map((error) => ({
      ...error,
      message: `In step ${index + 1}: ${error.message}`,
      line: null,
      location: null,
      fixes: [],
    }));
  });
}
