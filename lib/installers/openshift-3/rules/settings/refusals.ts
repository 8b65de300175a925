import type { Value } from "../../../../inventory/value.ts";
import { ansibleBool } from "../../../../inventory/value.ts";
import type { Context, Fault } from "../../../../rules/rule.ts";
import { blame, knownUsesOf, readersOf, usesOf } from "../../../../rules/uses.ts";
import { removal, rewrite } from "../../../../rules/variable-fixes.ts";
import {
  byDefault,
  type Fact,
  known,
  knownValue,
  mapFact,
  type Origin,
} from "../../../../topology/fact.ts";
import { onAtomicHost } from "../../containerized.ts";
import { atLeast, between, since } from "../../releases.ts";
import {
  type Condition,
  type Conditional,
  defined,
  equals,
  not,
  switchedOn,
  withLogging,
  withMetrics,
} from "../conditions.ts";
import { deployedAs } from "../versions/invalid-deployment-type.ts";

/** Settings that the installer refuses together. The first condition's variable is the one to go. */
export interface Refusal extends Conditional {
  readonly message: string;
  readonly variables?: readonly string[];
  /** The value that mends that variable; without one, it is removed. */
  readonly mend?: Value;
  readonly late?: boolean;
}

export const ALLOW_UNSUPPORTED = "openshift_enable_unsupported_configurations";
const REGISTRY_KIND = "openshift_hosted_registry_storage_kind";
const GLUSTER_IPS = "openshift_hosted_registry_storage_glusterfs_ips";

export function conflicts(): readonly Refusal[] {
  return [
    ...["ansible_service_broker", "template_service_broker"].map((broker) => ({
      releases: since("3.7"),
      when: [switchedOn(`${broker}_install`, true), switchedOn(`${broker}_remove`)],
      message: `${broker}_remove is on, but ${broker}_install is not off.`,
      variables: [`${broker}_remove`],
      mend: false,
    })),
    {
      releases: since("3.10"),
      when: [
        anywhere("openshift_kubelet_name_override"),
        not(equals("openshift_cloudprovider_kind", "azure")),
      ],
      message:
        "openshift_kubelet_name_override is only for upgraded clusters and for Azure: the prerequisites playbook refuses it.",
    },
    {
      releases: since("3.7"),
      when: [defined("openshift_logging_fluentd_es_copy"), withLogging],
      message: "Logging no longer takes openshift_logging_fluentd_es_copy.",
      late: true,
    },
    {
      releases: since("3.10"),
      when: [
        defined("openshift_logging_mux_default_namespaces"),
        switchedOn("openshift_logging_use_mux"),
        withLogging,
      ],
      message: "Mux no longer takes openshift_logging_mux_default_namespaces.",
      late: true,
    },
    {
      releases: ["3.11"],
      when: [defined("openshift_metrics_cassandra_pvc_name"), severalCassandras, withMetrics],
      message:
        "openshift_metrics_cassandra_pvc_name names one claim, but Cassandra has several replicas.",
      variables: ["openshift_metrics_cassandra_replicas"],
      late: true,
    },
    {
      releases: since("3.5"),
      when: [
        anywhere("os_firewall_use_firewalld"),
        firewalldOnAtomic,
        not(allowsUnsupportedFirewall),
      ],
      message: "os_firewall_use_firewalld is on for an Atomic Host, which has no firewalld.",
      mend: false,
      late: true,
    },
    {
      releases: ["3.9"],
      when: [
        switchedOn("openshift_logging_es5_techpreview"),
        deployedAs("openshift-enterprise"),
        withLogging,
      ],
      message: "The Elasticsearch 5 preview is for origin only.",
      late: true,
    },
    {
      releases: ["3.9"],
      when: [
        stated("openshift_docker_options"),
        switchedOn("openshift_docker_use_system_container"),
      ],
      message: "Docker in a system container takes no openshift_docker_options.",
      variables: ["openshift_docker_use_system_container"],
      late: true,
    },
    {
      releases: ["3.7"],
      when: [
        switchedOn("openshift_use_crio"),
        containerizedNode,
        not(switchedOn("openshift_use_system_containers")),
        not(switchedOn("openshift_use_node_system_container")),
      ],
      message: "CRI-O cannot run beside a containerized node, unless that is a system container.",
      variables: ["containerized", "openshift_use_system_containers"],
      mend: false,
      late: true,
    },
  ];
}

/** What `openshift_enable_unsupported_configurations` lets through. */
export function unsupported(context: Context): readonly Refusal[] {
  const kinds = [...context.inventory.definitions.keys()].filter((name) =>
    /^openshift_.*_storage_kind$/.test(name),
  );
  const [dynamic] = kinds.filter((name) => knownValue(context.cluster.value(name)) === "dynamic");
  return [
    ...["openshift_use_dnsmasq", "openshift_node_dnsmasq_install_network_manager_hook"].map(
      (name) => ({
        releases: between("3.6", "3.10"),
        when: [not(switchedOn(name, true))],
        message: `${name} is off, but nodes need dnsmasq to resolve the cluster's names.`,
      }),
    ),
    ...["openshift_hosted_prometheus_deploy", "openshift_hosted_grafana_deploy"].map((name) => ({
      releases: ["3.11"],
      when: [switchedOn(name)],
      message: `${name} is on, but the monitoring operator has replaced that stack.`,
    })),
    {
      releases: dynamic ? since("3.7") : [],
      when: [
        not(switchedOn("openshift_master_dynamic_provisioning_enabled")),
        not(defined("openshift_cloudprovider_kind")),
        switchedOn("dynamic_volumes_check", true),
      ],
      message: `${dynamic} is dynamic, but there is no cloud provider, and dynamic provisioning is not switched on.`,
      variables: [dynamic ?? "", "openshift_cloudprovider_kind"],
      mend: true,
    },
    {
      releases: since("3.6"),
      when: [
        defined(GLUSTER_IPS),
        listsAddresses,
        equals(REGISTRY_KIND, "glusterfs"),
        declared("glusterfs_registry"),
      ],
      message: `${GLUSTER_IPS} names an existing GlusterFS cluster, but the glusterfs_registry group asks for a new one.`,
    },
    {
      releases: since("3.6"),
      when: [
        equals(REGISTRY_KIND, "glusterfs"),
        not(defined(GLUSTER_IPS)),
        not(declared("glusterfs")),
        not(declared("glusterfs_registry")),
      ],
      message: `The registry is to use GlusterFS, but there is no glusterfs or glusterfs_registry group, and ${GLUSTER_IPS} is not set.`,
      variables: [GLUSTER_IPS],
    },
  ];
}

function anywhere(name: string): Condition {
  return (context) => {
    const [use] = usesOf(context, name);
    return use ? known(true, use) : byDefault(false, name);
  };
}

function stated(name: string): Condition {
  return ({ cluster }) => mapFact(cluster.value(name) ?? byDefault(false, name), Boolean);
}

function declared(group: string): Condition {
  return ({ inventory }) => byDefault(inventory.groups.has(group));
}

function listsAddresses({ cluster }: Context): Fact<boolean> {
  return mapFact(cluster.list(GLUSTER_IPS) ?? byDefault([]), ({ length }) => length > 0);
}

function severalCassandras({ cluster }: Context): Fact<boolean> {
  return mapFact(
    cluster.numberOr("openshift_metrics_cassandra_replicas", 1),
    (replicas) => replicas > 1,
  );
}

function firewalldOnAtomic(context: Context): Fact<boolean> {
  const hosts = knownUsesOf(context, "os_firewall_use_firewalld")
    .filter(({ value }) => ansibleBool(value))
    .flatMap(({ definition }) => readersOf(context, definition));
  const machines = hosts.flatMap(({ name }) => context.topology.machines.get(name) ?? []);
  return byDefault(machines.some(({ hardware }) => onAtomicHost(hardware)));
}

function allowsUnsupportedFirewall(context: Context): Fact<boolean> {
  return atLeast(context.release, "3.7") ? stated(ALLOW_UNSUPPORTED)(context) : byDefault(false);
}

function containerizedNode({ topology }: Context): Fact<boolean> {
  return topology.containerized.value;
}

export function refuse(refusal: Refusal, cause: Origin, consequence: string): Fault {
  const name = cause.variable ?? "";
  return {
    subject: name,
    severity: "error",
    message: refusal.message,
    consequence,
    ...blame([cause]),
    variables: refusal.variables,
    fixes: [refusal.mend === undefined ? removal(name) : rewrite([cause], name, refusal.mend)],
  };
}
