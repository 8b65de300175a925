import { isReadBy } from "./known-variables.ts";

const LOGGING = "openshift_hosted_logging_";

/** Rewrites that lead from a variable's old name to its new one, or back. */
const RENAMINGS: readonly (readonly [string | RegExp, string])[] = [
  [`${LOGGING}deploy`, "openshift_logging_install_logging"],
  [`${LOGGING}hostname`, "openshift_logging_kibana_hostname"],
  [/^(?:openshift_hosted_)?logging_ops_hostname$/, "openshift_logging_kibana_ops_hostname"],
  [`${LOGGING}enable_ops_cluster`, "openshift_logging_use_ops"],
  [`${LOGGING}fluentd_nodeselector_label`, "openshift_logging_fluentd_nodeselector"],
  [`${LOGGING}journal_`, "openshift_logging_fluentd_journal_"],
  [
    /^openshift_hosted_logging_elasticsearch_(ops_)?instance_ram$/,
    "openshift_logging_es_$1memory_limit",
  ],
  [`${LOGGING}elasticsearch_`, "openshift_logging_es_"],
  [/^openshift_hosted_(logging|metrics)_deployer_/, "openshift_$1_image_"],
  ["openshift_hosted_metrics_deploy", "openshift_metrics_install_metrics"],
  [/^openshift_hosted_(?=logging|metrics)/, "openshift_"],
  [/^openshift_(?=logging|metrics|registry|router)/, "openshift_hosted_"],
  [/^openshift_(logging|metrics)_install_\1$/, "openshift_hosted_$1_deploy"],
  [/^oreg_url_(?:master|node)$/, "oreg_url"],
  ["osm_default_subdomain", "openshift_master_default_subdomain"],
  ["openshift_node_set_node_ip", "openshift_set_node_ip"],
  ["_node_selector", "_nodeselector"],
  ["_nodeselector", "_node_selector"],
  [/^openshift_(?=template_service|ansible_service|osm_|oreg_|os_)/, ""],
];

/** The name under which a release takes the same value, if it has one. */
export function successorOf(name: string, release: string): string | undefined {
  return RENAMINGS.map(([old, current]) => name.replace(old, current)).find(
    (candidate) => candidate !== name && isReadBy(candidate, release),
  );
}

/** What to do about a variable that has no successor of the same form. */
export function adviceOn(name: string): string | undefined {
  if (name === "openshift_node_labels")
    return "Labels now belong to a node group in openshift_node_groups.";
  if (name === "openshift_node_kubelet_args")
    return "Kubelet arguments are now edits of a node group.";
  if (name === "openshift_hostname") return "A node now takes the name that its machine has.";
  if (name === "openshift_ip") return "A node now uses the address of its default route.";
  if (name === "openshift_hosted_metrics_public_url")
    return "openshift_metrics_hawkular_hostname takes the URL's host.";
  if (name.startsWith("openshift_master_extension")) {
    return "The console now loads extensions from openshift_web_console_extension_script_urls and _stylesheet_urls.";
  }
  return /_(?:prefix|version|basename)$/.test(name)
    ? "Each component now takes a whole image name, in a variable that ends in _image."
    : undefined;
}
