import { firstDoubt } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { automatic, removal, setting } from "../../../../rules/variable-fixes.ts";
import type { Origin } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { atLeast, atMost } from "../../releases.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE, STOPS_PART_WAY } from "../sources.ts";
import { OPENSHIFT_SDN, PLUGIN_NAME, pluginSwitches, USUAL_PLUGIN } from "./plugins.ts";

const FLANNEL = "openshift_use_flannel";
const THROUGH_CNI = ["openshift_use_calico", "openshift_use_contiv", "openshift_use_nsx"];

export const networkPlugins: Rule = {
  id: "network-plugins",
  title: "Network plugins are at odds",
  why: "A cluster has one network plugin. OpenShift's own is on by default, so choosing another means switching it off, and most others are reached through CNI.",
  remedy: `Set ${OPENSHIFT_SDN}=False beside the other plugin and, for Calico, Contiv or NSX, ${PLUGIN_NAME}=cni.`,
  sources: installerFiles(
    SANITY_CHECKS,
    "roles/openshift_common/tasks/main.yml",
    "roles/calico/README.md",
    "roles/openshift_node/templates/node.yaml.v1.j2",
  ),
  *check(context): Outcomes {
    const switches = pluginSwitches(context);
    yield* firstDoubt(switches, (fact) => fact);
    const on = switches.filter((fact) => fact.known);
    const [only] = on;
    if (on.length > 1) yield rivalry(context, on);
    else if (only && THROUGH_CNI.includes(only.variable ?? "")) yield* lackingCni(context, only);
    else if (only?.variable === FLANNEL && atLeast(context.release, "3.10")) yield abandoned(only);
    else if (switches.length === 0) yield* noPlugin(context);
  },
};

function rivalry({ release }: Context, on: readonly Origin[]): Fault {
  const names = on.flatMap(({ variable }) => variable ?? []);
  const implied = on.some(({ definition }) => !definition);
  // The first releases check only a stated switch against Nuage, and 3.1 against Flannel too.
  const unchecked =
    implied &&
    names.length === 2 &&
    atMost(release, names.includes("openshift_use_nuage") ? "3.2" : "3.1");
  const keeping = (kept: string): Fix => ({
    title: `Keep only ${kept.replace("openshift_use_", "")}`,
    commands: names
      .filter((name) => name !== kept)
      .flatMap((name) => setting(name, false).commands),
    automatic: implied && names.length === 2 && kept !== OPENSHIFT_SDN,
  });
  return {
    severity: unchecked ? "warning" : "error",
    message: `${listOf(names)} are ${agree(names.slice(1), "both", "all")} on${implied ? ", the first by default" : ""}.`,
    consequence: unchecked
      ? "Both plugins are set up, and pods cannot reach each other."
      : atLeast(release, "3.7")
        ? STOPS_AT_ONCE
        : STOPS_PART_WAY,
    origin: on.at(-1),
    variables: names,
    fixes: names.toReversed().map(keeping),
  };
}

function* lackingCni({ cluster, release }: Context, plugin: Origin): Outcomes {
  const name = cluster.textOr(PLUGIN_NAME, USUAL_PLUGIN);
  if (!name.known) return yield { undecided: name.reason };
  if (name.value === "cni") return;
  yield {
    subject: PLUGIN_NAME,
    // Up to 3.9 the node's configuration then names no plugin, or one that is not installed.
    severity: atMost(release, "3.9") ? "error" : "warning",
    message: `${plugin.variable} is on, but ${PLUGIN_NAME} is not cni.`,
    consequence:
      "Nodes are not set up to use the plugin, so pods on different nodes may not reach each other.",
    origin: name.definition ? name : plugin,
    variables: [PLUGIN_NAME],
    fixes: [automatic(setting(PLUGIN_NAME, "cni"))],
  };
}

function abandoned(flannel: Origin): Fault {
  return {
    subject: FLANNEL,
    severity: "error",
    message: `${FLANNEL} is on, but from 3.10 no playbook sets Flannel up on the nodes.`,
    consequence: "Nodes have no network plugin, and never become ready.",
    origin: flannel,
    variables: [OPENSHIFT_SDN],
    fixes: [{ ...removal(FLANNEL, OPENSHIFT_SDN), title: "Use OpenShift's own network" }],
  };
}

/** A plugin that is installed by other means shows in the plugin's name. */
function* noPlugin({ cluster }: Context): Outcomes {
  const name = cluster.textOr(PLUGIN_NAME, USUAL_PLUGIN);
  if (!name.known) return yield { undecided: name.reason };
  if (!name.value.startsWith("redhat/")) return;
  yield {
    subject: OPENSHIFT_SDN,
    severity: "warning",
    message: `${OPENSHIFT_SDN} is off, and no other network plugin is named.`,
    consequence: "Pods on different nodes cannot reach each other.",
    origin: cluster.flag(OPENSHIFT_SDN, true),
    variables: [PLUGIN_NAME],
    fixes: [removal(OPENSHIFT_SDN), setting(PLUGIN_NAME, "cni")],
  };
}
