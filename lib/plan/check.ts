import type { Installer } from "../installers/installer.ts";
import { withoutEchoes } from "../rules/echoes.ts";
import { runRules, type Verdicts } from "../rules/engine.ts";
import type { Rule } from "../rules/rule.ts";
import { trapRules } from "../rules/traps/trap-rules.ts";
import type { Finding, Unchecked, WaivedFinding } from "../topology/finding.ts";
import type { Plan } from "./plan.ts";
import { readWaivers } from "./waivers.ts";

export interface Report {
  readonly installer: string;
  /** Null while several are possible. */
  readonly release: string | null;
  readonly releases: readonly string[];
  /** Errors first. Waived ones are left out. */
  readonly findings: readonly Finding[];
  readonly waived: readonly WaivedFinding[];
  readonly unchecked: readonly Unchecked[];
}

/** Every rule that runs on an installer's plans. */
export function rulesOf(installer: Installer): readonly Rule[] {
  return [...trapRules, ...installer.rules];
}

export function checkPlan(plan: Plan): Report {
  const { inventory, installer, releases } = plan;
  const { rejected } = inventory;
  // With nothing read, "no masters" and its like would only bury the syntax error.
  const unreadable = rejected && inventory.hosts.size === 0;
  const verdicts = runRules(unreadable ? trapRules : rulesOf(installer), plan);

  const waivers = readWaivers(inventory);
  const findings: Finding[] = [];
  const waived: WaivedFinding[] = [];
  for (const finding of withoutEchoes(verdicts.findings)) {
    const reason = waivers.get(finding.id);
    if (reason === undefined || (rejected && stopsAnsible(finding))) findings.push(finding);
    else waived.push({ ...finding, reason });
  }
  const release = releases.length === 1 ? (releases[0] ?? null) : null;
  const { unchecked } = verdicts;
  return { installer: installer.id, release, releases, findings, waived, unchecked };
}

const SEVERITIES = ["error", "warning", "info"];

/** The report with what further rules found, which comes first within each severity. */
export function addVerdicts(report: Report, verdicts: Verdicts, { inventory }: Plan): Report {
  const known = new Set([...report.findings, ...report.waived].map(({ id }) => id));
  const found = verdicts.findings.filter(({ id }) => !known.has(id));
  const waivers = readWaivers(inventory);
  const open = [...found.filter(({ id }) => !waivers.has(id)), ...report.findings];
  const waived = found.flatMap((finding) => {
    const reason = waivers.get(finding.id);
    return reason === undefined ? [] : [{ ...finding, reason }];
  });
  return {
    ...report,
    findings: SEVERITIES.flatMap((level) => open.filter(({ severity }) => severity === level)),
    waived: [...report.waived, ...waived],
    unchecked: [...report.unchecked, ...verdicts.unchecked],
  };
}

export function errorsOf(report: Pick<Report, "findings">): Finding[] {
  return report.findings.filter(({ severity }) => severity === "error");
}

function stopsAnsible({ rule, severity }: Finding): boolean {
  return severity === "error" && trapRules.some(({ id }) => id === rule);
}
