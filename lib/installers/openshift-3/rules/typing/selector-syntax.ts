import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf, shown } from "../../../../rules/uses.ts";
import { asking, automatic, rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { labelsOfMapping, parseLabels, printLabels } from "../../../../topology/selector.ts";
import { takesText } from "../../components/spec.ts";
import { selectsNodes } from "../conditions.ts";
import { installerFiles } from "../sources.ts";
import { guessStructure } from "./guess-structure.ts";

export const selectorSyntax: Rule = {
  id: "selector-syntax",
  title: "A selector that takes key=value is written otherwise",
  why: "The selectors of the router, the registry, infra nodes and projects are text of the form key=value,key=value. Those of most other components are mappings, and the two forms do not mix.",
  remedy: "Write it like region=infra.",
  sources: installerFiles(
    "roles/openshift_hosted/tasks/router.yml",
    "roles/openshift_facts/defaults/main.yml",
  ),
  *check(context): Outcomes {
    for (const name of context.inventory.definitions.keys()) {
      if (!takesText(name) || !knownValue(selectsNodes(name)(context))) continue;
      for (const use of knownUsesOf(context, name)) {
        const { value } = use;
        if (value === null || (typeof value === "string" && parseLabels(value))) continue;
        const labels = labelsOfMapping(
          typeof value === "string"
            ? guessStructure(value.replace(/^["']|["']$/g, ""), "mapping")
            : value,
        );
        yield {
          subject: name,
          severity: "error",
          message: `${name} is ${shown(use)}, where the installer takes text of the form key=value.`,
          consequence: "The cluster refuses the selector, so the pods that depend on it never run.",
          ...blame([use]),
          fixes: [
            labels
              ? automatic(rewrite([use], name, printLabels(labels)))
              : asking([use], name, "region=infra"),
          ],
        };
      }
    }
  },
};
