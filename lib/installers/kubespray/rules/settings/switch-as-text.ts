import { ansibleBool, isFalseAsText } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Fault, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, knownUsesOf } from "../../../../rules/uses.ts";
import { automatic, rewrite } from "../../../../rules/variable-fixes.ts";
import { within } from "../../releases.ts";
import { skippable } from "../asserted.ts";
import { kubesprayFiles, VALIDATE } from "../sources.ts";

const ASSERTED = [
  "download_run_once",
  "download_always_pull",
  "helm_enabled",
  "openstack_lbaas_enabled",
];

/** Switches that a bare `when:` tests, with no `bool` filter. */
const TESTED_BARE = [
  "download_localhost",
  "kata_containers_enabled",
  "gvisor_enabled",
  "kube_external_ca_mode",
  "auto_renew_certificates",
  "ignore_assert_errors",
  "kube_vip_enabled",
  "metallb_enabled",
  "ingress_nginx_enabled",
  "cert_manager_enabled",
  "metrics_server_enabled",
  "registry_enabled",
  "loadbalancer_apiserver_localhost",
];

export const switchAsText: Rule = {
  id: "switch-as-text",
  title: "A switch is text, where Kubespray wants a boolean",
  why: "In an INI file only True and False are booleans, and in YAML quotes make text. Kubespray refuses text for some switches, and takes any text as on for others.",
  remedy: "Write True or False in INI, and true or false without quotes in YAML.",
  sources: kubesprayFiles(VALIDATE),
  *check(context): Outcomes {
    const { release } = context;
    for (const name of within(release, [8, 30]) ? [...ASSERTED, "deploy_netchecker"] : ASSERTED) {
      const uses = knownUsesOf(context, name).filter(({ value }) => typeof value !== "boolean");
      yield* describe(name, uses, `${name} is not a boolean.`, skippable(context));
    }
    for (const name of within(release, [19]) ? TESTED_BARE : []) {
      yield* describe(
        name,
        knownUsesOf(context, name).filter(({ value }) => isFalseAsText(value)),
        `${name} is text, and any text counts as on.`,
        {
          severity: "warning",
          consequence: "Kubespray acts as if it were switched on.",
        },
      );
    }
  },
};

function* describe(
  name: string,
  uses: readonly KnownUse[],
  message: string,
  outcome: Pick<Fault, "severity" | "consequence">,
): Outcomes {
  const [first] = uses;
  if (!first) return;
  const meant = ansibleBool(first.value);
  const alike = uses.every(({ value }) => ansibleBool(value) === meant);
  const fixes = alike ? [automatic(rewrite(uses, name, meant))] : [];
  yield { subject: name, ...outcome, message, ...blame(uses), fixes };
}
