import type { Value } from "../../inventory/value.ts";
import type { Context } from "../../rules/rule.ts";
import { CONTROL_PLANE } from "../../topology/placement.ts";
import type { Setting, SettingSection } from "../settings.ts";
import { CONNECTION_SETTINGS, HARDWARE_SECTION } from "../shared/common-settings.ts";
import {
  choice,
  clusterSection,
  number,
  structure,
  text,
  toggle,
  when,
} from "../shared/setting-fields.ts";
import { choicesOf } from "./choices.ts";
import { API_PORT, BALANCER_NAME } from "./endpoints.ts";
import { KUBE_VERSION, newestVersion } from "./kube-version.ts";
import { stacksOf } from "./networks.ts";
import { NODE_NAME, NODE_TAINTS } from "./nodes.ts";
import { defaultOf, Options } from "./options.ts";
import { within } from "./releases.ts";

export function settingSections(context: Context): SettingSection[] {
  const options = new Options(context.cluster, context.release);
  return [
    clusterSection("install", "Installation", installation(context)),
    clusterSection("names", "Hostnames and ports", names(context)),
    clusterSection("networks", "Networks", networks(options)),
    clusterSection("components", "Add-ons", addOns(context)),
    { id: "host", title: "Names and addresses", scope: "host", settings: host() },
    HARDWARE_SECTION,
  ];
}

function pick(variable: string, label: string, release: string, help?: string): Setting {
  const choices = Object.fromEntries(choicesOf(variable, release).map((one) => [one, one]));
  return choice(variable, label, choices, { fallback: defaultOf(variable, release), help });
}

function installation({ cluster, release }: Context): Setting[] {
  return [
    text(KUBE_VERSION, "Kubernetes version", newestVersion(release), {
      help: "Unset, it is the release's own default.",
    }),
    pick("container_manager", "Container runtime", release),
    pick(
      "etcd_deployment_type",
      "etcd runs as",
      release,
      "host: a system service. kubeadm: a pod on each control plane host.",
    ),
    text(cluster.has("ansible_ssh_user") ? "ansible_ssh_user" : "ansible_user", "SSH user", "root"),
    toggle("ansible_become", "Use sudo", false, "Needed unless the SSH user is root."),
  ];
}

function names({ topology: { api } }: Context): Setting[] {
  return [
    text("cluster_name", "Cluster DNS domain", "cluster.local", { fallback: "cluster.local" }),
    number(API_PORT, "API port", { fallback: 6443 }),
    ...when(
      api.kind === "vip" || api.kind === "outside",
      text(BALANCER_NAME, "API hostname", "api.example.com"),
    ),
    ...when(
      api.kind === "vip",
      text("kube_vip_interface", "Interface for the virtual IP", "eth0", {
        help: "Unset, kube-vip takes the one with the default route.",
      }),
    ),
    structure("supplementary_addresses_in_ssl_keys", "More names in the API's certificate", {
      "One name": ["api.example.com"],
    }),
  ];
}

function networks(options: Options): Setting[] {
  const { release } = options;
  const usual = (name: string): { fallback: Value } => ({ fallback: defaultOf(name, release) });
  const range = (name: string, label: string): Setting =>
    text(name, label, String(defaultOf(name, release)), usual(name));
  return [
    pick("kube_network_plugin", "Network plugin", release),
    ...when(within(release, [16, 27]), toggle("enable_dual_stack_networks", "IPv6 too", false)),
    ...when(
      within(release, [28]),
      toggle("ipv4_stack", "IPv4", true),
      toggle("ipv6_stack", "IPv6", false),
    ),
    ...stacksOf(options).flatMap(({ suffix }) => {
      const family = suffix ? " (IPv6)" : "";
      const prefix = `kube_network_node_prefix${suffix}`;
      return [
        range(`kube_pods_subnet${suffix}`, `Pod network${family}`),
        number(prefix, `Prefix length per node${family}`, usual(prefix)),
        range(`kube_service_addresses${suffix}`, `Service network${family}`),
      ];
    }),
    number("kubelet_max_pods", "Pods per node", usual("kubelet_max_pods")),
    pick("kube_proxy_mode", "kube-proxy mode", release),
    toggle(
      "kube_proxy_strict_arp",
      "Strict ARP",
      false,
      "With ipvs, MetalLB and kube-vip need it.",
    ),
    text("http_proxy", "HTTP proxy", "http://proxy.example.com:3128"),
    text("https_proxy", "HTTPS proxy", "http://proxy.example.com:3128"),
  ];
}

function addOns({ release, topology }: Context): Setting[] {
  const has = (id: string): boolean => topology.components.some((one) => one.id === id);
  const pool = {
    address_pools: { primary: { ip_range: ["192.0.2.200-192.0.2.220"] } },
    layer2: ["primary"],
  };
  return [
    pick("dns_mode", "Cluster DNS", release),
    toggle("enable_nodelocaldns", "Node-local DNS cache", within(release, [10])),
    toggle("metrics_server_enabled", "Metrics server", false),
    toggle("cert_manager_enabled", "cert-manager", false),
    ...when(
      within(release, [8, 30]),
      toggle("ingress_nginx_enabled", "NGINX ingress controller", false),
    ),
    ...when(
      has("router"),
      structure("ingress_nginx_tolerations", "Ingress tolerations", {
        "Control plane": [{ key: CONTROL_PLANE, operator: "Exists", effect: "NoSchedule" }],
      }),
    ),
    ...when(within(release, [14]), toggle("metallb_enabled", "MetalLB", false)),
    ...when(
      within(release, [22]) && has("metallb-controller"),
      structure("metallb_config", "MetalLB pools", { "Layer 2": pool }),
    ),
    toggle("local_path_provisioner_enabled", "Local path provisioner", false),
    toggle("registry_enabled", "Image registry", false),
    toggle("helm_enabled", "Helm", false),
  ];
}

function host(): Setting[] {
  return [
    text("access_ip", "Address for peers", "192.0.2.10", {
      help: "If they cannot reach the one that it binds.",
    }),
    text("ip6", "IPv6 address", "2001:db8::10"),
    text(NODE_NAME, "Node name", "worker1", { help: "By default its inventory name." }),
    text("etcd_member_name", "etcd member name", "etcd1", {
      help: "By default it follows the host's position in etcd.",
    }),
    { variable: NODE_TAINTS, label: "Taints", input: { kind: "taints" } },
    ...CONNECTION_SETTINGS,
  ];
}
