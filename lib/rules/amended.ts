import type { Outcomes } from "./outcomes.ts";
import type { Context, Fault, Rule } from "./rule.ts";

/** The rule, with parts of each fault replaced. */
export function amended(
  rule: Rule,
  amend: (fault: Fault, context: Context) => Partial<Fault>,
): Rule {
  return {
    ...rule,
    *check(context): Outcomes {
      for (const outcome of rule.check(context)) {
        yield "undecided" in outcome ? outcome : { ...outcome, ...amend(outcome, context) };
      }
    },
  };
}
