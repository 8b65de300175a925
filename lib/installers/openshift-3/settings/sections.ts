import type { Context } from "../../../rules/rule.ts";
import { knownValue } from "../../../topology/fact.ts";
import type { Setting, SettingSection } from "../../settings.ts";
import { CONNECTION_SETTINGS, HARDWARE_SECTION } from "../../shared/common-settings.ts";
import {
  choice,
  clusterSection,
  number,
  secret,
  text,
  toggle,
  when,
} from "../../shared/setting-fields.ts";
import { BUILD_VARIABLE } from "../build.ts";
import {
  API_PORT,
  CLUSTER_HOSTNAME,
  CLUSTER_METHOD,
  PUBLIC_HOSTNAME,
  SUBDOMAIN,
} from "../endpoints.ts";
import { NODE_GROUP_NAME, nodeGroupsOf } from "../node-groups.ts";
import { atLeast, atMost } from "../releases.ts";
import { loggingEnabled, metricsEnabled } from "../switches.ts";
import { certificateSettings, loginSettings } from "./login.ts";
import { storageSettings } from "./storage.ts";

export function settingSections(context: Context): SettingSection[] {
  const publicName = knownValue(context.topology.api.publicHostname) ?? "console.example.com";
  return [
    clusterSection("install", "Installation", installation(context)),
    clusterSection("names", "Hostnames and ports", names(context)),
    clusterSection("login", "Logging in", loginSettings(context.release)),
    clusterSection("networks", "Networks", networks(context)),
    clusterSection("storage", "Storage", storageSettings(context)),
    clusterSection("components", "Optional components", optional(context)),
    clusterSection("images", "Image registry", images(context)),
    clusterSection("certificates", "Certificates", certificateSettings(publicName)),
    { id: "host", title: "Names and addresses", scope: "host", settings: host(context) },
    HARDWARE_SECTION,
  ];
}

function installation({ cluster, release }: Context): Setting[] {
  const older =
    atMost(release, "3.5") ||
    (cluster.has("deployment_type") && !cluster.has("openshift_deployment_type"));
  const both = cluster.has("deployment_type") && !older;
  return [
    choice(
      older ? "deployment_type" : "openshift_deployment_type",
      "Product",
      { "Origin (OKD)": "origin", "OpenShift Container Platform": "openshift-enterprise" },
      both ? { twins: ["deployment_type"] } : {},
    ),
    text(cluster.has("ansible_user") ? "ansible_user" : "ansible_ssh_user", "SSH user", "root"),
    toggle("ansible_become", "Use sudo", false, "Needed unless the SSH user is root."),
    text(BUILD_VARIABLE, "Installer build", `${release}.0-1`, {
      help: "A tag of openshift-ansible, if you use an older one than the release's last.",
    }),
  ];
}

function names({ release }: Context): Setting[] {
  return [
    text(CLUSTER_HOSTNAME, "Cluster hostname", "api.example.com", {
      help: "Where nodes reach the API.",
    }),
    text(PUBLIC_HOSTNAME, "Public hostname", "console.example.com", {
      help: "Where people reach the API and the console.",
    }),
    number(API_PORT, "API and console port", {
      fallback: 8443,
      twins: ["openshift_master_console_port"],
    }),
    text(SUBDOMAIN, "Applications' domain", "apps.example.com", {
      fallback: "router.default.svc.cluster.local",
      help: "Its wildcard must lead to the nodes that run routers.",
    }),
    ...when(
      atMost(release, "3.6"),
      choice(
        CLUSTER_METHOD,
        "Cluster method",
        { Native: "native" },
        { help: "Needed for several masters." },
      ),
    ),
  ];
}

function networks({ release }: Context): Setting[] {
  const [pods, bits] = atMost(release, "3.3") ? ["10.1.0.0/16", 8] : ["10.128.0.0/14", 9];
  const plugins = {
    "Flat (ovs-subnet)": "redhat/openshift-ovs-subnet",
    "Isolated projects (ovs-multitenant)": "redhat/openshift-ovs-multitenant",
    ...(atLeast(release, "3.6")
      ? { "Network policies": "redhat/openshift-ovs-networkpolicy" }
      : {}),
  };
  return [
    text("osm_cluster_network_cidr", "Pod network", pods, { fallback: pods }),
    number("osm_host_subnet_length", "Host bits per node", {
      fallback: bits,
      help: "Not a prefix length: 9 gives each node a /23.",
    }),
    text("openshift_portal_net", "Service network", "172.30.0.0/16", { fallback: "172.30.0.0/16" }),
    choice("os_sdn_network_plugin_name", "SDN plugin", plugins, {
      fallback: "redhat/openshift-ovs-subnet",
    }),
    text("openshift_http_proxy", "HTTP proxy", "http://proxy.example.com:3128"),
    text("openshift_https_proxy", "HTTPS proxy", "http://proxy.example.com:3128"),
    text("openshift_no_proxy", "No proxy for", ".example.com"),
  ];
}

function optional({ cluster, release }: Context): Setting[] {
  const stacks = [
    ["Metrics", metricsEnabled(cluster, release).variable],
    ["Logging", loggingEnabled(cluster, release).variable],
  ] as const;
  return [
    ...stacks.flatMap(([label, variable]) => (variable ? toggle(variable, label, false) : [])),
    ...when(
      atLeast(release, "3.6"),
      toggle("openshift_enable_service_catalog", "Service catalog and brokers", release !== "3.6"),
    ),
    ...when(
      release === "3.11",
      toggle("openshift_cluster_monitoring_operator_install", "Monitoring", true),
    ),
  ];
}

function images({ release }: Context): Setting[] {
  const help =
    release === "3.11"
      ? "OpenShift Container Platform needs an account for Red Hat's registry."
      : undefined;
  return [
    text(
      "oreg_url",
      "Image name format",
      `registry.example.com/openshift3/ose-\${component}:\${version}`,
    ),
    ...when(
      atLeast(release, "3.4"),
      text("oreg_auth_user", "Registry user", "installer", { help }),
      secret("oreg_auth_password", "Registry password"),
    ),
  ];
}

function host({ cluster, release }: Context): Setting[] {
  const groups = [...(knownValue(nodeGroupsOf(cluster))?.keys() ?? [])];
  return [
    ...when(
      atLeast(release, "3.10"),
      choice(
        NODE_GROUP_NAME,
        "Node group",
        Object.fromEntries(groups.map((name) => [name, name])),
        {
          help: "Gives a node its labels.",
        },
      ),
    ),
    ...when(
      atMost(release, "3.9"),
      text("openshift_hostname", "Node name", "app1.example.com", {
        help: "What the cluster calls it. By default the host's own name.",
      }),
    ),
    text("openshift_public_hostname", "Public hostname", "app1.example.com"),
    text("openshift_public_ip", "Public address", "203.0.113.10"),
    ...CONNECTION_SETTINGS,
  ];
}
