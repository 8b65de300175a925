import { remember } from "../../../../inventory/collections.ts";
import { isSetAtRunTime, requiredNames } from "../../../../inventory/template.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, type Use, usesOf, variablesIn } from "../../../../rules/uses.ts";
import { removal } from "../../../../rules/variable-fixes.ts";
import { listOf } from "../../../../topology/wording.ts";
import { STOPS_PART_WAY } from "../sources.ts";
import { isKnownVariable, isReadBy } from "./known-variables.ts";

export const brokenReference: Rule = {
  id: "broken-reference",
  title: "A value refers to itself, or to a variable that nothing sets",
  why: "Ansible follows a {{ reference }} only when a task reads the value, and fails there if it leads nowhere or in a circle.",
  remedy:
    "Set the variable that is referred to, or write the value itself. Waive the finding if you pass it with -e.",
  sources: ["ansible/ansible: lib/ansible/template/__init__.py"],
  releaseBlind: true,
  *check(context): Outcomes {
    const dangling = new Map<string, Use[]>();
    for (const name of context.inventory.templated.keys()) {
      if (!isRead(context, name)) continue;
      const uses = usesOf(context, name).filter(({ known }) => !known);
      const circular = uses.filter(({ definition }) =>
        requiredNames(definition.value).includes(name),
      );
      if (circular.length > 0) {
        yield {
          subject: name,
          severity: "error",
          message: `${name} refers to itself.`,
          consequence: STOPS_PART_WAY,
          ...blame(circular),
          fixes: [removal(name)],
        };
      }
      for (const use of uses) {
        for (const unset of unsetNames(context, use)) remember(dangling, unset, () => []).push(use);
      }
    }
    const uses = [...dangling.values()].flat();
    if (uses.length === 0) return;
    const unset = [...dangling.keys()];
    yield {
      severity: "warning",
      message: `Values refer to ${listOf(unset)}, which the inventory does not set.`,
      consequence:
        "Unless the playbook is given it with -e, the first task that reads such a value fails.",
      ...blame(uses),
      variables: [...unset, ...variablesIn(uses)],
    };
  },
};

function isRead({ releases }: Context, name: string): boolean {
  return releases.some((release) => isReadBy(name, release));
}

/** The installer has defaults for its own variables, and `vault_` ones are kept apart on purpose. */
function unsetNames({ inventory }: Context, { definition, scope }: Use): string[] {
  if (inventory.unread.length > 0) return [];
  return requiredNames(definition.value).filter(
    (name) =>
      !scope.has(name) &&
      !isSetAtRunTime(name) &&
      !isKnownVariable(name) &&
      !name.startsWith("vault_"),
  );
}
