import type { Inventory } from "../../inventory/model.ts";
import type { Installer } from "../installer.ts";
import { TRANSLATORS } from "./commands/translators.ts";
import { declaredLabels } from "./declared-labels.ts";
import { CLUSTER_GROUP } from "./groups.ts";
import { possibleReleases } from "./possible-releases.ts";
import { installedProjects } from "./projects.ts";
import { isPublic } from "./public-variables.ts";
import { parseRelease, RELEASES } from "./releases.ts";
import { OPENSHIFT_3_RULES } from "./rules/all.ts";
import { TOPOLOGY_RULES } from "./rules/topology-rules.ts";
import { variablesReadBy } from "./rules/variables/known-variables.ts";
import { settingSections } from "./settings/sections.ts";
import { TEMPLATES } from "./templates/templates.ts";
import { buildTopology } from "./topology.ts";

export const openshift3: Installer = {
  id: "openshift-3",
  title: "OpenShift 3",
  releases: RELEASES,
  clusterGroup: CLUSTER_GROUP,
  lanes: {
    lb: {
      title: "lb",
      group: "lb",
      about: "HAProxy in front of the masters. Leave it empty to use a balancer of your own.",
    },
    master: {
      title: "masters",
      group: "masters",
      about:
        "The API and the controllers. The first master holds the cluster's certificate authority.",
    },
    etcd: {
      title: "etcd",
      group: "etcd",
      about: "The cluster's datastore. More than half of its members must be up.",
    },
    nfs: {
      title: "nfs",
      group: "nfs",
      about: "One host that exports volumes for the registry, metrics or logging.",
    },
    node: {
      title: "nodes",
      group: "nodes",
      about: "Hosts that run pods. Routers and the registry go to the infra nodes.",
    },
  },
  endpoints: { api: ["direct", "lb-hosts", "outside"], ingress: ["direct", "lb-hosts", "outside"] },
  rules: [...TOPOLOGY_RULES, ...OPENSHIFT_3_RULES],
  templates: TEMPLATES,
  perHostVariables: [
    "ansible_host",
    "ansible_ssh_host",
    "openshift_ip",
    "openshift_public_ip",
    "openshift_hostname",
    "openshift_public_hostname",
    "openshift_kubelet_name_override",
    "glusterfs_ip",
    "glusterfs_hostname",
  ],
  recognise,
  possibleReleases,
  parseRelease,
  topology: buildTopology,
  commands: TRANSLATORS,
  settings: settingSections,
  variableNames: variablesReadBy,
  declaredLabels,
  isPublic,
  podPolicy: ({ cluster, release }) => ({
    // OpenShift 3.11 is Kubernetes 1.11.
    kubernetes: Number(release.split(".")[1]),
    projects: installedProjects(cluster, release),
  }),
  runbook: async () => (await import("./runbook/writer.ts")).writer,
};

function recognise({ groups, definitions }: Inventory): number {
  const variables = [...definitions.keys()].some((name) => /^(?:openshift|osm)_/.test(name));
  const lanes = groups.has("masters") && groups.has("nodes");
  return (groups.has(CLUSTER_GROUP) ? 10 : 0) + (variables ? 2 : 0) + (lanes ? 1 : 0);
}
