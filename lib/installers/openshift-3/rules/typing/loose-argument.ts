import { isMapping, toMapping, type Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf } from "../../../../rules/uses.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { listOf } from "../../../../topology/wording.ts";
import { installerFiles } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";
import { isArgumentList, toArgumentList } from "./arguments.ts";

const ARGUMENTS = [
  ["openshift_node_kubelet_args", "node service"],
  ["osm_api_server_args", "API"],
  ["osm_controller_args", "controller manager"],
] as const;

export const looseArgument: Rule = {
  id: "loose-argument",
  title: "An extra argument is not a list of strings",
  why: "Extra arguments are copied into the node's or master's configuration as they stand, and there each must be a list of strings, even a single number.",
  remedy: "Write them like {'max-pods': ['40']}.",
  sources: installerFiles(
    "inventory/hosts.example",
    "roles/openshift_node/templates/node.yaml.v1.j2",
  ),
  *check(context): Outcomes {
    for (const [name, service] of ARGUMENTS) {
      if (!isReadBy(name, context.release)) continue;
      const uses = knownUsesOf(context, name).filter(({ value }) => looseKeys(value).length > 0);
      const keys = [...new Set(uses.flatMap(({ value }) => looseKeys(value)))];
      if (keys.length === 0) continue;
      const commands = uses.flatMap(
        (use) => rewrite([use], name, mended(use.definition.value)).commands,
      );
      const inPlace = uses.every(({ definition }) => isMapping(definition.value));
      yield {
        subject: name,
        severity: "error",
        message: `In ${name}, the value of ${listOf(keys)} is not a list of strings.`,
        consequence: `The ${service} cannot read its configuration, and does not start.`,
        ...blame(uses),
        fixes: inPlace
          ? [{ title: "Write each as a list of strings", commands, automatic: true }]
          : [],
      };
    }
  },
};

function looseKeys(value: Value): string[] {
  const entries = isMapping(value) ? Object.entries(value) : [];
  return entries.filter(([, one]) => one !== null && !isArgumentList(one)).map(([key]) => key);
}

function mended(value: Value): Value {
  const entries = isMapping(value) ? Object.entries(value) : [];
  return toMapping(entries.map(([key, one]) => [key, one === null ? null : toArgumentList(one)]));
}
