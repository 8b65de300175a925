import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { between, since } from "../../releases.ts";
import {
  type Conditional,
  checkRows,
  defined,
  equals,
  hasHosts,
  not,
  switchedOn,
  unlessHidden,
  withCatalog,
  withLogging,
  withMetrics,
} from "../conditions.ts";
import { GLUSTER_GROUPS } from "../groups/installer-groups.ts";
import { installerFiles } from "../sources.ts";

interface Claim extends Conditional {
  readonly owner: string;
  readonly remedy: Fix;
}

const BROKER_KIND = "openshift_hosted_etcd_storage_kind";
const CASSANDRA_TYPE = "openshift_metrics_cassandra_storage_type";
const ES_DYNAMIC = "openshift_logging_es_pvc_dynamic";

function claims(): readonly Claim[] {
  const noProvisioner = [
    not(defined("openshift_cloudprovider_kind")),
    ...GLUSTER_GROUPS.map((group) => not(hasHosts(group))),
  ];
  const broker = "ansible_service_broker_install";
  return [
    {
      owner: "Ansible service broker",
      releases: between("3.7", "3.9"),
      when: [
        not(defined(BROKER_KIND)),
        switchedOn(broker, true),
        withCatalog,
        hasHosts("masters"),
        ...noProvisioner,
      ],
      remedy: { ...setting(broker, false), title: "Leave the broker out" },
    },
    {
      owner: "metrics database",
      releases: since("3.5"),
      when: [
        equals(CASSANDRA_TYPE, "dynamic"),
        withMetrics,
        not(defined("openshift_metrics_storage_kind")),
        ...noProvisioner,
      ],
      remedy: setting(CASSANDRA_TYPE, "emptydir"),
    },
    {
      owner: "Elasticsearch cluster",
      releases: since("3.5"),
      when: [
        switchedOn(ES_DYNAMIC),
        withLogging,
        not(defined("openshift_logging_storage_kind")),
        ...noProvisioner,
      ],
      remedy: setting(ES_DYNAMIC, false),
    },
    ...["prometheus", "alertmanager"].map((part) => {
      const prefix = `openshift_cluster_monitoring_operator_${part}_storage_`;
      return {
        owner: `monitoring stack's ${part}`,
        releases: ["3.11"],
        when: [
          switchedOn(`${prefix}enabled`),
          switchedOn("openshift_cluster_monitoring_operator_install", true),
          not(defined(`${prefix}class_name`)),
          ...noProvisioner,
        ],
        remedy: setting(`${prefix}enabled`, false),
      };
    }),
  ];
}

export const claimWithoutVolume: Rule = {
  id: "claim-without-volume",
  title: "A component claims a volume that nothing provides",
  why: "Without a cloud provider or GlusterFS nothing makes volumes on demand. On 3.7 and 3.9 the Ansible service broker, which is on by default, claims one for its own etcd.",
  remedy: `Give the component a volume, such as with ${BROKER_KIND}=nfs, or create one after the install.`,
  sources: installerFiles(
    "roles/ansible_service_broker/tasks/install.yml",
    "inventory/hosts.example",
  ),
  releases: since("3.5"),
  check(context): Outcomes {
    return checkRows(context, claims(), ({ owner, remedy }, cause) => [
      unlessHidden(context, {
        subject: cause.variable ?? owner,
        severity: "warning",
        message: `The ${owner} claims a volume, and the plan provides none.`,
        consequence: "Its pods stay Pending until you add a volume or a provisioner.",
        origin: cause,
        fixes: [remedy],
      }),
    ]);
  },
};
