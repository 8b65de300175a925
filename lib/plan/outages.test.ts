import { expect, test } from "vitest";
import { surveyPlan } from "./outages.ts";
import { openPlan, singleFile } from "./plan.ts";

function inventory(variables: string, groups: Record<string, string>) {
  const sections = Object.entries(groups).map(([group, hosts]) => `[${group}]\n${hosts}\n`);
  const head = `[OSEv3:children]\n${Object.keys(groups).join("\n")}\n[OSEv3:vars]\ndeployment_type=origin\n`;
  return `${head}${variables}\n${sections.join("")}`;
}

const nodes = `master[1:3]\ninfra[1:2] openshift_node_labels="{'region': 'infra'}"\napp[1:4]`;
const cluster = { masters: "master[1:3]", etcd: "master[1:3]", nodes };
const named = (name: string) =>
  `openshift_release=v3.9\nopenshift_master_cluster_hostname=${name}\n`;
const registryOn = (kind: string) =>
  `${named("api")}openshift_hosted_registry_storage_kind=${kind}\n`;

test.each<[string, string, Record<string, string>, string[], Record<string, string>]>([
  [
    "a name that is one master's",
    named("master2"),
    cluster,
    ["master2"],
    { api: "down", etcd: "degraded", router: "up" },
  ],
  [
    "no name, whatever the lb",
    "openshift_release=v3.9",
    { ...cluster, lb: "lb1" },
    ["master1"],
    { api: "down" },
  ],
  ["an outside balancer", named("api"), cluster, ["master1"], { api: "degraded" }],
  [
    "a name that is one lb's of two",
    named("lb1"),
    { ...cluster, lb: "lb[1:2]" },
    ["lb1"],
    { api: "down" },
  ],
  [
    "an nfs host that nothing uses",
    named("api"),
    { ...cluster, nfs: "nfs1" },
    ["nfs1"],
    { registry: "up" },
  ],
  ["object storage", registryOn("object"), cluster, ["app1"], { registry: "up", storage: "up" }],
  [
    "GlusterFS with two of three",
    registryOn("glusterfs"),
    { ...cluster, glusterfs: "app[1:3]" },
    ["app1"],
    { registry: "up", storage: "degraded" },
  ],
  [
    "GlusterFS with one of three",
    registryOn("glusterfs"),
    { ...cluster, glusterfs: "app[1:3]" },
    ["app1", "app2"],
    { registry: "down" },
  ],
  [
    "GlusterFS with two of four",
    registryOn("glusterfs"),
    { ...cluster, glusterfs: "app[1:4]" },
    ["app1", "app2"],
    { registry: "unknown" },
  ],
])("%s", (_, variables, groups, hosts, expected) => {
  const { outage } = surveyPlan(openPlan(singleFile(inventory(variables, groups))), {
    hosts,
    zones: [],
  });
  expect(Object.fromEntries(outage.services.map(({ id, status }) => [id, status]))).toMatchObject(
    expected,
  );
});

test("with no release and no etcd hosts, the newest release that embeds etcd is assumed", () => {
  const text = inventory("", { masters: "master1", nodes });
  const { outage, resilience } = surveyPlan(openPlan(singleFile(text)), { hosts: [], zones: [] });
  expect(outage.assumptions).toEqual(["The plan states no release, and is taken to be for 3.6."]);
  expect(resilience.hosts.map(({ name }) => name)).toEqual(["master1"]);
});
