import { nearest } from "../../../rules/nearest.ts";
import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Rule } from "../../../rules/rule.ts";
import { blame, knownUsesOf, shown } from "../../../rules/uses.ts";
import { rewrite } from "../../../rules/variable-fixes.ts";
import { asText } from "../../../topology/variables.ts";
import { listOf } from "../../../topology/wording.ts";
import { CHOICES } from "../choices.ts";
import { AGENT_CHECKS } from "./sources.ts";

export const unknownOption: Rule = {
  id: "unknown-option",
  title: "An OpenShift 4 setting has a value that it does not take",
  why: "The platform, the architecture, the addressing and the registry each take one of a few words. Slipway plans the platforms baremetal and none.",
  remedy: "Choose one of the values that the setting offers.",
  sources: [AGENT_CHECKS],
  releaseBlind: true,
  *check(context): Outcomes {
    for (const [variable, labelled] of Object.entries(CHOICES)) {
      const options: string[] = Object.values(labelled);
      const wrong = knownUsesOf(context, variable).filter(
        ({ value }) => value !== null && ![...options, ""].some((option) => option === value),
      );
      const [first] = wrong;
      if (!first) continue;
      const meant = nearest(asText(first.value)?.toLowerCase() ?? "", options);
      yield {
        subject: variable,
        severity: "error",
        message: `${variable} is ${shown(first)}, and takes ${listOf(options, options.length, "or")}.`,
        consequence: "The export cannot say what you mean.",
        ...blame(wrong),
        fixes: (meant ? [meant] : options).map((option) => rewrite(wrong, variable, option)),
      };
    }
  },
};
