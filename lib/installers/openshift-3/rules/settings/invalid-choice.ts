import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, shown, usesOf } from "../../../../rules/uses.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { checkRows } from "../conditions.ts";
import { installerFiles, STOPS_PART_WAY } from "../sources.ts";
import { choiceTable } from "./choices.ts";

export const invalidChoice: Rule = {
  id: "invalid-choice",
  title: "A variable has a value that is none of its choices",
  why: "These variables take one of a few words, spelt exactly. The role that reads one refuses anything else, often late in the install.",
  remedy: "Use one of the values that the finding lists.",
  sources: installerFiles(
    "roles/openshift_control_plane/tasks/main.yml",
    "roles/openshift_cloud_provider/tasks/main.yml",
    "roles/openshift_metrics/tasks/pre_install.yaml",
    "roles/openshift_management/tasks/validate.yml",
    "inventory/hosts.example",
  ),
  check(context): Outcomes {
    const rows = choiceTable().filter(({ variable }) =>
      context.inventory.definitions.has(variable),
    );
    return checkRows(context, rows, ({ variable, values }) =>
      checkChoice(context, variable, values),
    );
  },
};

/** Reports each definition whose value is not among these, and offers the nearest. */
export function* checkChoice(context: Context, name: string, values: readonly string[]): Outcomes {
  for (const use of usesOf(context, name)) {
    if (!use.known) {
      yield { undecided: use.reason };
      continue;
    }
    const text = asText(use.value) ?? "";
    if (text === "" || values.includes(text)) continue;
    const near = nearest(text.toLowerCase(), values);
    yield {
      subject: name,
      severity: "error",
      message: `${name} is ${shown(use)}, where the installer takes ${listOf(values, 8, "or")}.`,
      consequence: STOPS_PART_WAY,
      ...blame([use]),
      fixes: (near ? [near] : values.slice(0, 4)).map((value) => rewrite([use], name, value)),
    };
  }
}
