import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf, shown } from "../../../../rules/uses.ts";
import { automatic, rewrite } from "../../../../rules/variable-fixes.ts";
import { between, since } from "../../releases.ts";
import { installerFiles, STOPS_PART_WAY } from "../sources.ts";

/** Where a release tests a switch without `| bool`, and what comes of taking it to be on. */
type Reading = readonly [name: RegExp, releases: readonly string[], effect: string];

const CRIO_FAILS = "The node role restarts CRI-O, which is not there.";

function readings(): readonly Reading[] {
  return [
    [/^openshift_use_crio$/, ["3.7"], CRIO_FAILS],
    [
      /^openshift_use_crio_only$/,
      ["3.7"],
      "Registry credentials are written as if Docker were absent.",
    ],
    [
      /^openshift_hosted_router_create_certificate$/,
      ["3.5"],
      "Your own router certificate is not copied to the master.",
    ],
    [
      /^openshift_hosted_metrics_deploy$/,
      ["3.3"],
      "The console is pointed at metrics that do not exist.",
    ],
    [
      /^openshift_enable_origin_repo$/,
      ["3.3"],
      "The public Origin repository is added all the same.",
    ],
    [
      /^openshift_repos_enable_testing$/,
      since("3.4"),
      "Packages come from the testing repository.",
    ],
    [
      /^openshift_metrics_heapster_standalone$/,
      between("3.5", "3.10"),
      "Heapster sends nothing to Hawkular.",
    ],
    [
      /^openshift_logging_es5_techpreview$/,
      between("3.9", "3.10"),
      "Elasticsearch gets the configuration of another version.",
    ],
    [
      /^openshift_(?:node_bootstrap|master_bootstrap_enabled)$/,
      between("3.7", "3.9"),
      "Hosts are set up as if they were images for a cloud.",
    ],
    [/^openshift_node_use_instance_profiles$/, since("3.9"), "Nodes get no cloud credentials."],
    [/^openshift_use_external_openvswitch$/, since("3.10"), "Open vSwitch is left out."],
    [
      /^openshift_hosted_registry_storage_glusterfs_swap$/,
      since("3.9"),
      "The registry's volume is swapped for one on GlusterFS.",
    ],
    [
      /^openshift_\w+_storage_create_pvc?$/,
      since("3.9"),
      "The volume or claim is created all the same.",
    ],
  ];
}

export const falseReadAsTrue: Rule = {
  id: "false-read-as-true",
  title: "A switch written as false counts as on",
  why: "In an INI file only False, with a capital, is a boolean; false and no are text. Where a release tests such a variable without the bool filter, any text counts as true.",
  remedy: "Write False.",
  sources: [
    ...installerFiles(
      "roles/openshift_node/tasks/main.yml",
      "roles/lib_utils/action_plugins/generate_pv_pvcs_list.py",
    ),
    "github.com/openshift/openshift-ansible/pull/9355",
  ],
  *check(context): Outcomes {
    const applicable = readings().filter(([, releases]) => releases.includes(context.release));
    for (const name of context.inventory.definitions.keys()) {
      const effect = applicable.find(([pattern]) => pattern.test(name))?.[2];
      if (!effect) continue;
      const uses = knownUsesOf(context, name).filter(
        ({ value }) => typeof value === "string" && /^(?:false|no|off)$/i.test(value),
      );
      const [first] = uses;
      if (!first) continue;
      yield {
        subject: name,
        severity: effect === CRIO_FAILS ? "error" : "warning",
        message: `${name} is the text "${shown(first)}", which this release takes for true.`,
        consequence: effect === CRIO_FAILS ? `${effect} ${STOPS_PART_WAY}` : effect,
        ...blame(uses),
        fixes: [automatic(rewrite(uses, name, false))],
      };
    }
  },
};
