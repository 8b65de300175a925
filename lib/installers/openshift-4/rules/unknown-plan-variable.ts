import { nearest } from "../../../rules/nearest.ts";
import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Rule } from "../../../rules/rule.ts";
import { blame, usesOf } from "../../../rules/uses.ts";
import { removal, renaming } from "../../../rules/variable-fixes.ts";
import { variableNames } from "../variables.ts";

const PREFIX = "ocp4_";

/** Counted in, the prefix would make any two short names look alike. */
function withoutPrefix(name: string): string {
  return name.slice(PREFIX.length);
}

export const unknownPlanVariable: Rule = {
  id: "unknown-plan-variable",
  title: "An OpenShift 4 plan has a variable that Slipway does not export",
  why: "Only the variables that Slipway defines reach the installer's files. Any other that begins with ocp4_ is a slip, or a field that must be added to the export by hand.",
  remedy: "Correct the name, or remove the variable.",
  sources: ["Slipway: docs/openshift-4.md"],
  releaseBlind: true,
  *check(context): Outcomes {
    const { definitions } = context.inventory;
    const names = variableNames();
    for (const variable of definitions.keys()) {
      if (!variable.startsWith(PREFIX) || names.includes(variable)) continue;
      const uses = usesOf(context, variable);
      if (uses.length === 0) continue;
      const slip = nearest(withoutPrefix(variable), names.map(withoutPrefix));
      const name = slip && PREFIX + slip;
      const rename = name ? [renaming(variable, name)] : [];
      yield {
        subject: variable,
        severity: "warning",
        message: `Slipway does not know ${variable}${name ? `, but it knows ${name}` : ""}.`,
        consequence: "Its value reaches neither of the installer's files.",
        ...blame(uses),
        fixes: [...rename, removal(variable)],
      };
    }
  },
};
