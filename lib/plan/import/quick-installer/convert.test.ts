import { expect, it } from "vitest";
import { checkPlan } from "../../check.ts";
import { openPlan } from "../../plan.ts";
import { summarise } from "../../summary.ts";
import { convertQuickInstaller } from "./convert.ts";
import { isQuickInstallerConfig } from "./detect.ts";

const V1 = `version: v1
variant: openshift-enterprise
variant_version: 3.2
ansible_ssh_user: cloud
master_routingconfig_subdomain: apps.example.com
hosts:
- {connect_to: m1, master: true, node: true, ip: 10.0.0.1, containerized: true}
- {connect_to: m2, master: true, node: true}
- {connect_to: m3, master: true, node: true}
- {connect_to: n1, node: true, storage: true}
- {connect_to: lb.example.com, master_lb: true, preconfigured: true}
`;

const V2 = `version: v2
variant: origin
variant_version: '3.7'
deployment:
  ansible_ssh_user: root
  proxy_http: http://proxy:3128
  hosts:
  - connect_to: m1
    roles: [master, node, etcd]
    note: "two words # and a mark"
  - connect_to: n1
    roles: [node]
    node_labels: "{'region': 'infra'}"
  - connect_to: n2
    roles: [node]
    new_host: true
  - connect_to: lb
    hostname: lb.example.com
    public_hostname: console.example.com
    roles: [master_lb]
  - connect_to: filer
    roles: [storage]
    preconfigured: true
  roles:
    master:
      osm_default_node_selector: region=infra
    node:
    etcd:
    master_lb:
    storage:
`;

function converted(text: string) {
  const plan = openPlan(convertQuickInstaller(text));
  const { inventory } = plan;
  return {
    plan,
    members: (group: string) => inventory.members(group).map(({ name }) => name),
    variables: (name: string) => {
      const host = inventory.hosts.get(name);
      return (
        host &&
        Object.fromEntries([...inventory.variablesOf(host)].map(([key, { value }]) => [key, value]))
      );
    },
  };
}

it("tells a config from an inventory", () => {
  expect([V1, V2, "all:\n  hosts:\n    a: {connect_to: b}\n"].map(isQuickInstallerConfig)).toEqual([
    true,
    true,
    false,
  ]);
});

it("converts the first version, where several masters are etcd too", () => {
  const { plan, members, variables } = converted(V1);
  expect(["etcd", "nfs", "lb"].map(members)).toEqual([["m1", "m2", "m3"], ["n1"], []]);
  expect(variables("m1")).toEqual({
    ansible_ssh_user: "cloud",
    ansible_become: "yes",
    deployment_type: "openshift-enterprise",
    openshift_master_default_subdomain: "apps.example.com",
    openshift_master_cluster_method: "native",
    openshift_master_cluster_hostname: "lb.example.com",
    openshift_master_cluster_public_hostname: "lb.example.com",
    openshift_ip: "10.0.0.1",
    openshift_schedulable: false,
    containerized: true,
    slipway_release: "3.2",
  });
  expect(checkPlan(plan).release).toBe("3.2");
  const { hosts, hints } = summarise(plan.context.topology);
  expect(
    hosts.slice(2).map(({ name, duties }) => [name, ...duties.map(({ title }) => title)]),
  ).toEqual([
    ["m3", "Master", "Node (Unscheduled)", "Etcd"],
    ["n1", "Node (Dedicated)", "Storage"],
    ["lb.example.com", "Load Balancer (Preconfigured)"],
  ]);
  expect(hints).toMatchObject([{ severity: "warning" }]);
});

it("converts the second version, with its variables and new hosts", () => {
  const { plan, members, variables } = converted(V2);
  expect(["nodes", "new_nodes", "lb", "nfs"].map(members)).toEqual([
    ["m1", "n1"],
    ["n2"],
    ["lb"],
    [],
  ]);
  expect(variables("m1")).toMatchObject({
    note: "two words # and a mark",
    osm_default_node_selector: "region=infra",
    openshift_http_proxy: "http://proxy:3128",
    openshift_master_cluster_public_hostname: "console.example.com",
  });
  expect(variables("n1")).toMatchObject({
    openshift_node_labels: { region: "infra" },
    openshift_schedulable: true,
  });
  expect(plan.files.texts.get("hosts")).toContain("# filer is preconfigured");
  expect(summarise(plan.context.topology).text).toContain("- n2\n  - Node (Dedicated)\n  - NEW\n");
});

it.each([
  [V1.replace("version: v1\n", ""), "version is missing or malformed; it must be v1 or v2"],
  [V2.replace("connect_to: n1", "ip: n1"), "deployment.hosts[1].connect_to is missing"],
  [V2.replace("  roles:\n", "\troles:\n"), "line 24"],
])("names the fault in a bad config", (text, message) => {
  expect(() => convertQuickInstaller(text)).toThrow(message);
});
