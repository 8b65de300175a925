import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, usesOf } from "../../../../rules/uses.ts";
import { asking, removal } from "../../../../rules/variable-fixes.ts";
import { checkRows } from "../conditions.ts";
import { installerFiles, STOPS_PART_WAY } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";
import { valueForms } from "./value-forms.ts";

export const invalidValue: Rule = {
  id: "invalid-value",
  title: "A value is not of the form that its task needs",
  why: "Counts, sizes, versions, URLs and paths are handed on unchecked, and are refused only when the install reaches the task or the pod that uses them.",
  remedy: "Write the value as the finding says, or remove it to get the default.",
  sources: [
    ...installerFiles(
      "roles/container_runtime/tasks/docker_sanity.yml",
      "roles/etcd/tasks/static.yml",
      "roles/openshift_metrics/templates/",
      "roles/openshift_storage_glusterfs/templates/topology.json.j2",
      "inventory/hosts.example",
      "roles/openshift_hosted/tasks/create_projects.yml",
      "roles/lib_utils/action_plugins/master_check_paths_in_config.py",
    ),
    "github.com/openshift/openshift-ansible/issues/9746",
  ],
  check(context): Outcomes {
    const names = [...context.inventory.definitions.keys()];
    const rows = valueForms(context.release).flatMap((form) =>
      names
        .filter((name) => form.names.test(name) && isReadBy(name, context.release))
        .map((name) => ({ ...form, name })),
    );
    return checkRows(context, rows, function* ({ name, accepts, problem, example, harm }) {
      const uses = usesOf(context, name);
      for (const use of uses) if (!use.known) yield { undecided: use.reason };
      const wrong = uses.filter(
        (use) => use.known && use.value !== null && use.value !== "" && !accepts(use.value),
      );
      if (wrong.length === 0) return;
      yield {
        subject: name,
        severity: harm ? "warning" : "error",
        message: `${name} ${problem}.`,
        consequence: harm ?? STOPS_PART_WAY,
        ...blame(wrong),
        fixes: [...(example ? [asking(wrong, name, example)] : []), removal(name)],
      };
    });
  },
};
