import { INSTALLERS } from "../../installers/registry.ts";
import { memoise } from "../../inventory/memoise.ts";
import { addVerdicts, type Report } from "../check.ts";
import type { AttachmentCheck } from "../checker.ts";
import { baselineFor } from "../deployed/baseline.ts";
import { type Comparison, compareWithBaseline } from "../deployed/compare.ts";
import { ImportError } from "../import/import-error.ts";
import type { Plan } from "../plan.ts";
import { addChangeFindings, changeRulesOf } from "./change-findings.ts";

/** A plan against the baseline that it keeps. Throws `ImportError` where that is damaged. */
export const ownComparison: (plan: Plan) => Comparison = memoise((plan: Plan) =>
  compareWithBaseline(plan, baselineFor(plan)),
);

/** The rules about the way from a plan's baseline. */
export async function loadChangeCheck(): Promise<AttachmentCheck> {
  const loaded = INSTALLERS.map(async (one) => [one, await one.runbook?.()] as const);
  const writers = new Map(await Promise.all(loaded));
  return {
    rulesOf: (installer) => changeRulesOf(writers.get(installer)),
    extend(report, plan): Report {
      try {
        return addChangeFindings(report, ownComparison(plan), writers.get(plan.installer));
      } catch (error) {
        if (!(error instanceof ImportError)) throw error;
        const reason = `the baseline cannot be read: ${error.message.replace(/\.$/, "")}`;
        const unchecked = changeRulesOf(undefined).map(({ id }) => ({ rule: id, reason }));
        return addVerdicts(report, { findings: [], unchecked }, plan);
      }
    },
  };
}
