import type { ChangeRule, RunbookWriter, Transition } from "../../installers/runbook.ts";
import { runRules } from "../../rules/engine.ts";
import type { Rule } from "../../rules/rule.ts";
import { addVerdicts, type Report } from "../check.ts";
import type { Comparison } from "../deployed/compare.ts";
import { CHANGE_RULES, FRESH_RULES } from "./rules/change-rules.ts";
import { endpointChanged } from "./rules/changed-after-install.ts";
import { leadDisplaced } from "./rules/lead-displaced.ts";

export function changeRulesOf(writer: RunbookWriter | undefined): ChangeRule[] {
  const moot = [writer?.leaderless && leadDisplaced, writer?.movesEndpoint && endpointChanged];
  const common = CHANGE_RULES.filter((rule) => !moot.includes(rule));
  return [...common, ...(writer?.rules ?? [])];
}

/** The plan's report, with what is unsupported or dangerous on the way to it. */
export function addChangeFindings(
  report: Report,
  { plan, transition }: Comparison,
  writer: RunbookWriter | undefined,
): Report {
  if (plan.inventory.rejected) return report;
  const rules = transition.fresh ? FRESH_RULES : changeRulesOf(writer);
  const { target } = transition;
  const verdicts = runRules(
    rules.map((rule) => bind(rule, transition)),
    { releases: [target.release], contextFor: () => target },
  );
  return addVerdicts(report, verdicts, plan);
}

function bind(rule: ChangeRule, transition: Transition): Rule {
  return { ...rule, check: () => rule.check(transition) };
}
