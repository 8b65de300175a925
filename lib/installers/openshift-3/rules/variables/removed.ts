import type { Context } from "../../../../rules/rule.ts";
import { prefixed } from "../../../shared/prefixed.ts";
import { buildBefore } from "../../build.ts";
import { atLeast } from "../../releases.ts";

const EXTENSIONS = prefixed("openshift_master_extension", "s _scripts _stylesheets");

const FROM_3_10 = [
  ...EXTENSIONS,
  "openshift_set_node_ip",
  ...prefixed("openshift_cockpit_deployer_", "prefix basename version"),
];

function only3_10(): string[] {
  const images =
    "metrics grafana_proxy logging_curator logging_elasticsearch logging_elasticsearch_proxy logging_fluentd logging_kibana logging_kibana_proxy logging_mux prometheus prometheus_proxy prometheus_alertbuffer prometheus_node_exporter descheduler";
  return [
    ...prefixed("openshift_", images).flatMap((image) =>
      prefixed(image, "_image_prefix _image_version"),
    ),
    // The installer's list misspells the other halves of these two pairs, so those get through.
    "openshift_logging_image_prefix",
    "openshift_prometheus_alertmanager_image_version",
    "openshift_docker_gc_version",
    ...prefixed("openshift_web_console_", "prefix version image_name"),
    ...["openshift_storage_glusterfs_", "openshift_storage_glusterfs_registry_"].flatMap((prefix) =>
      prefixed(prefix, "version block_version s3_version heketi_version"),
    ),
  ];
}

function only3_11(): string[] {
  const logging = "openshift_hosted_logging_";
  return [
    ...prefixed("openshift_node_", "labels kubelet_args"),
    ...prefixed("oreg_", "auth_credentials_replace url_master url_node"),
    "logging_ops_hostname",
    ...prefixed(
      logging,
      "deploy hostname ops_hostname enable_ops_cluster image_pull_secret master_public_url",
    ),
    ...prefixed(logging, "deployer_prefix deployer_version journal_source journal_read_from_head"),
    ...prefixed(
      logging,
      "fluentd_nodeselector_label elasticsearch_pvc_prefix storage_access_modes",
    ),
    ...prefixed(
      logging,
      "kibana_nodeselector kibana_ops_nodeselector curator_nodeselector curator_ops_nodeselector",
    ),
    ...prefixed(logging, "elasticsearch_ elasticsearch_ops_").flatMap((prefix) =>
      prefixed(prefix, "cluster_size instance_ram nodeselector"),
    ),
    ...prefixed("openshift_hosted_", "logging loggingops metrics").flatMap((family) =>
      prefixed(`${family}_storage_`, "kind host labels volume_size"),
    ),
    ...prefixed("openshift_hosted_metrics_", "deploy deployer_prefix deployer_version public_url"),
    ...prefixed("openshift_hosted_metrics_storage_", "access_modes nfs_directory volume_name"),
  ];
}

/** The variables whose mere presence stops a release's installer. */
export function removedVariables({ cluster }: Context, release: string): readonly string[] {
  if (!atLeast(release, "3.10")) return release === "3.9" ? EXTENSIONS : [];
  const early = buildBefore(cluster, release === "3.10" ? "3.10.54" : "3.11.23");
  const own = release === "3.10" ? only3_10() : only3_11();
  return [...FROM_3_10, ...own, ...(early ? [] : ["openshift_hostname"])];
}
