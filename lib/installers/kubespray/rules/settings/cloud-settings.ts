import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { prefixed } from "../../../shared/prefixed.ts";
import { type Span, within } from "../../releases.ts";
import { optionsOf } from "../asserted.ts";
import { kubesprayFiles } from "../sources.ts";
import { Reading } from "./reading.ts";

interface Integration {
  readonly title: string;
  readonly releases: Span;
  readonly enabled: (settings: Reading) => boolean;
  /** Only those with no default, not even from the environment. */
  readonly needs: readonly string[];
}

function controller(name: string): Integration["enabled"] {
  return (s) => s.is("cloud_provider", "external") && s.is("external_cloud_provider", name);
}

const INTEGRATIONS: readonly Integration[] = [
  {
    title: "vSphere",
    releases: [15],
    enabled: (s) => controller("vsphere")(s) || s.on("vsphere_csi_enabled"),
    needs: prefixed("external_vsphere_", "vcenter_ip datacenter"),
  },
  {
    title: "The Azure disk driver",
    releases: [15],
    enabled: (s) => s.on("azure_csi_enabled"),
    needs: prefixed(
      "azure_csi_",
      "tenant_id subscription_id aad_client_id aad_client_secret resource_group location subnet_name security_group_name vnet_name vnet_resource_group",
    ),
  },
  {
    title: "The GCP disk driver",
    releases: [15],
    enabled: (s) => s.on("gcp_pd_csi_enabled"),
    needs: ["gcp_pd_csi_sa_cred_file"],
  },
  {
    title: "The OCI controller",
    releases: [27],
    enabled: controller("oci"),
    needs: prefixed(
      "external_oracle_",
      "compartment vcn load_balancer_subnet1 load_balancer_subnet2",
    ),
  },
  {
    title: "Signing in to OCI",
    releases: [27],
    enabled: (s) => controller("oci")(s) && !s.on("external_oracle_auth_use_instance_principals"),
    needs: prefixed("external_oracle_auth_", "key region tenancy user fingerprint"),
  },
];

export const cloudSettings: Rule = {
  id: "cloud-settings",
  title: "A cloud integration lacks a setting",
  why: "Kubespray checks a cloud controller's or a storage driver's settings only when it installs it, near the end.",
  remedy: "Set the variables, with any secret in a vault, or pass them with -e.",
  sources: kubesprayFiles(
    "roles/kubernetes-apps/external_cloud_controller",
    "roles/kubernetes-apps/csi_driver",
  ),
  *check(context): Outcomes {
    for (const { title, releases, enabled, needs } of INTEGRATIONS) {
      const settings = new Reading(optionsOf(context));
      if (!within(context.release, releases) || !enabled(settings)) continue;
      const switched = settings.facts.findLast(({ definition }) => definition);
      const variables = needs.filter((name) => !settings.has(name));
      if (variables.length === 0) continue;
      const vault = context.inventory.vaultFor(context.cluster.subject);
      yield vault
        ? { undecided: `${vault} may set ${variables[0]}` }
        : {
            subject: title,
            severity: "warning",
            message: `${title} needs ${listOf(variables)}, which ${agree(variables, "is", "are")} not set.`,
            consequence: "Unless -e supplies what is missing, Kubespray stops near the end.",
            location: switched?.definition?.location,
            variables,
          };
    }
  },
};
