import { isList, type Value } from "../../../../inventory/value.ts";
import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf } from "../../../../rules/uses.ts";
import { rewrite, setting } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { atLeast } from "../../releases.ts";
import { installerFiles } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";

const DISABLE_CHECK = "openshift_disable_check";

/** Those that an install runs, and those that only the health playbooks do. */
const HEALTH_CHECKS = `disk_availability memory_availability docker_image_availability docker_storage
  package_availability package_update package_version ovs_version diagnostics sdn etcd_traffic
  etcd_volume etcd_imagedata_size logging logging_index_time curator elasticsearch fluentd
  fluentd_config kibana`;

export const idleSetting: Rule = {
  id: "idle-setting",
  title: "A setting does not have the effect that it seems to",
  why: "Some variables are read, yet do nothing as written: a switch that only a separate playbook tests, a word that is neither true nor false, or the name of a health check that does not exist.",
  remedy: "Apply the finding's fix.",
  sources: installerFiles(
    "playbooks/common/openshift-cluster/openshift_hosted.yml",
    "roles/openshift_health_checker/action_plugins/openshift_health_check.py",
  ),
  *check(context): Outcomes {
    yield* misspeltSwitches(context);
    if (context.release === "3.5" || context.release === "3.6")
      yield* switchesOfLaterReleases(context);
    if (atLeast(context.release, "3.6")) yield* misspeltChecks(context);
  },
};

function* switchesOfLaterReleases({ cluster }: Context): Outcomes {
  for (const component of ["metrics", "logging"]) {
    const asked = cluster.flag(`openshift_${component}_install_${component}`, false);
    const name = `openshift_hosted_${component}_deploy`;
    if (!knownValue(asked) || cluster.has(name)) continue;
    yield {
      subject: component,
      severity: "warning",
      message: `${asked.variable} is on, but before 3.7 the install playbook goes by ${name}.`,
      consequence: `The cluster gets no ${component} until the ${component} playbook is run as well.`,
      origin: asked,
      variables: [name],
      fixes: [setting(name, true)],
    };
  }
}

function* misspeltChecks({ cluster }: Context): Outcomes {
  const fact = cluster.value(DISABLE_CHECK);
  if (!fact?.known) return;
  const checks = HEALTH_CHECKS.split(/\s+/);
  const written = (isList(fact.value) ? fact.value : [fact.value]).flatMap(
    (item) =>
      asText(item)
        ?.match(/[^,\s][^,]*/g)
        ?.map((name) => name.trim()) ?? [],
  );
  const wrong = written.filter((name) => name !== "*" && !checks.includes(name));
  if (wrong.length === 0 || fact.secret) return;
  const meant = written
    .flatMap((name) => name.split(/\s+/))
    .flatMap((name) => nearest(name, checks) ?? []);
  yield {
    subject: DISABLE_CHECK,
    severity: "warning",
    message: `${DISABLE_CHECK} lists ${listOf(wrong)}, which the installer does not know as a check.`,
    consequence: "The check that was meant still runs, and may stop the install.",
    origin: fact,
    fixes: [rewrite([fact], DISABLE_CHECK, meant.join(","))],
  };
}

const SWITCH =
  /^containerized$|^openshift_(?:schedulable|(?:use|enable|hosted_manage)_\w+|\w+_deploy|\w+_install(?:_metrics|_logging)?)$/;

function* misspeltSwitches(context: Context): Outcomes {
  const isOdd = ({ value }: { readonly value: Value }): boolean =>
    typeof value === "string" && /^(?!(?:true|yes|on|false|no|off|none|n)$)[a-z]+,?$/i.test(value);
  for (const [name, definitions] of context.inventory.definitions) {
    if (!SWITCH.test(name) || !definitions.some(isOdd) || !isReadBy(name, context.release))
      continue;
    const uses = knownUsesOf(context, name).filter(isOdd);
    if (uses.length === 0) continue;
    yield {
      subject: name,
      severity: "warning",
      message: `${name} is neither true nor false.`,
      consequence: "Ansible takes every word but true, yes and on for false.",
      ...blame(uses),
      fixes: [true, false].map((value) => rewrite(uses, name, value)),
    };
  }
}
