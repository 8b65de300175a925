import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { removal } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { printLabels } from "../../../../topology/selector.ts";
import { readLabelMapping } from "../../node-roles.ts";
import { holds } from "../../pools.ts";
import { since } from "../../releases.ts";
import { loggingEnabled } from "../../switches.ts";
import { installerFiles } from "../sources.ts";

const SELECTOR = "openshift_logging_fluentd_nodeselector";

export const fluentdSelector: Rule = {
  id: "fluentd-selector",
  title: "Fluentd's selector is not one label of its own",
  why: "The installer does not choose nodes by this selector: it puts the label on every node, and handles only one.",
  remedy:
    "Leave the selector unset. To collect from some nodes only, list them in openshift_logging_fluentd_hosts.",
  sources: installerFiles("roles/openshift_logging/tasks/main.yaml"),
  releases: since("3.5"),
  *check({ cluster, release, topology }): Outcomes {
    const selector = readLabelMapping(cluster, SELECTOR);
    if (!selector?.known || !knownValue(loggingEnabled(cluster, release))) return;
    const labels = selector.value;
    const common = { origin: selector, fixes: [removal(SELECTOR)] };
    if (labels.size > 1) {
      return yield {
        ...common,
        severity: "error",
        message: `${SELECTOR} has ${labels.size} labels, and may have only one.`,
        consequence: "The installer stops when it reaches logging, after the cluster is built.",
      };
    }
    const rival = topology.components.find((one) =>
      knownValue(one.selector)?.some(({ key }) => labels.has(key)),
    );
    const lacking = topology.nodes.some(
      ({ node }) => node.labels.known && !holds(node.labels.value, labels),
    );
    if (!rival || !lacking || cluster.has("openshift_logging_fluentd_hosts")) return;
    yield {
      ...common,
      severity: "warning",
      message: `The installer will put Fluentd's label, ${printLabels(labels)}, on every node, and the selector of the ${rival.title} uses that key.`,
      consequence:
        "The label no longer tells nodes apart, so pods land where they were not meant to.",
    };
  },
};
