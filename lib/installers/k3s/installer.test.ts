import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listInAnsible } from "../../inventory/testing/real-ansible.ts";
import { applyCommands } from "../../plan/apply.ts";
import { checkPlan } from "../../plan/check.ts";
import { inspectCluster } from "../../plan/inspect/cluster-view.ts";
import { editCommands } from "../../plan/inspect/edit-commands.ts";
import { inspectHosts } from "../../plan/inspect/hosts-view.ts";
import { openPlan, singleFile } from "../../plan/plan.ts";
import { namesOf } from "../../rules/machines.ts";
import type { Command } from "../../topology/command.ts";
import { knownValue } from "../../topology/fact.ts";
import { placementOf } from "../../topology/placement.ts";
import { k3s } from "./installer.ts";
import { VARIABLES } from "./settings.ts";
import {
  cluster,
  DATABASE,
  edited,
  findingsIn,
  fork,
  KUBE_VIP,
  open,
  THREE,
} from "./testing/plans.ts";

const topologyOf = (text: string) => open(text).context.topology;
const nodeIn = (text: string, host: string) => topologyOf(text).machines.get(host)?.node;

test.each(k3s.templates.filter(({ id }) => id !== "empty"))(
  "the template $id is sound",
  (template) => {
    const tiers = template.tiers.map(({ id, count }) => [
      id,
      Array.from({ length: count }, (_, index) => `${id}${index}.example.com`),
    ]);
    const answers = { domain: "example.com", zones: ["a", "b"], replies: {} };
    for (const release of template.releases) {
      const plan = openPlan(
        template.build({ ...answers, release, hosts: Object.fromEntries(tiers) }),
      );
      const { findings, unchecked } = checkPlan(plan);
      expect([plan.installer.id, plan.releases]).toEqual(["k3s", [release]]);
      expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
      expect(unchecked).toEqual([]);
    }
  },
);

test.each([
  ["server", "agent"],
  ["master", "node"],
  ["masters", "nodes"],
  ["k3s_servers", "k3s_workers"],
  ["control_plane", "workers"],
])("the groups %s and %s are recognised, and edited as they are spelt", (master, node) => {
  const text = `[${master}]\nm1\n\n[${node}]\nn1\n\n[k3s_cluster:children]\n${master}\n${node}\n`;
  expect(open(text).installer.id).toBe("k3s");
  expect(namesOf(topologyOf(text).nodes)).toEqual(["m1", "n1"]);
  expect(edited(text, { type: "assign", hosts: ["n2"], role: "node" })).toBe(
    text.replace("n1\n", "n1\nn2\n"),
  );
});

describe("the topology", () => {
  test.each([
    ["one server", cluster(), "embedded", "direct"],
    ["three", cluster({ server: THREE, vars: { api_endpoint: "api.test" } }), "etcd", "outside"],
    ["a database", cluster({ server: THREE, vars: DATABASE }), "external", "direct"],
    ["a kube-vip fork", fork(KUBE_VIP, ["m1", "m2", "m3"]), "etcd", "vip"],
  ])("of %s", (_, text, store, front) => {
    const { datastore, api, flows } = topologyOf(text);
    expect([datastore.kind, api.kind]).toEqual([store, front]);
    expect(flows.some(({ ports }) => ports === "2379-2381")).toBe(store === "etcd");
  });

  test("keeps the add-ons, and no applications, on a dedicated server", () => {
    const topology = topologyOf(
      edited(cluster(), { type: "set-schedulable", hosts: ["s1"], value: false }),
    );
    const hosts = topology.components.map((one) => [
      one.id,
      namesOf(placementOf(topology, one).fits),
    ]);
    expect(Object.fromEntries(hosts)).toMatchObject({ workloads: ["a1"], dns: ["s1", "a1"] });
  });

  test("has no node for DNS where each has a taint of its own", () => {
    const extra_server_args = "--node-taint=gpu=1:NoSchedule";
    expect(findingsIn(cluster({ agent: {}, vars: { extra_server_args } }))).toEqual([
      "error no-compute-node",
      "error selector-matches-nothing",
    ]);
  });

  test("opens the ports of the flannel backend in use", () => {
    const text = cluster({ vars: { server_config_yaml: "flannel-backend: wireguard-native\n" } });
    const udp = topologyOf(text).flows.filter(({ protocol }) => protocol === "udp");
    expect(udp.map(({ ports }) => ports)).toEqual(["51820-51821"]);
  });
});

describe("an edit of a flag", () => {
  const BLOCK = `${cluster()}    server_config_yaml: |
      # Ours.
      cluster-cidr: 10.42.0.0/16  # pods
      disable:
        - traefik
`;
  const set = (name: string, value: string): Command => ({
    type: "set-variable",
    target: "cluster",
    name,
    value,
  });

  test("keeps a block's comments and style, whatever its line endings", () => {
    for (const text of [BLOCK, BLOCK.replaceAll("\n", "\r\n")]) {
      expect(edited(text, set("cluster-cidr", "10.1.0.0/16"))).toBe(text.replace("10.42", "10.1"));
    }
  });

  test("keeps the templates beside it", () => {
    const flags = (range: string) =>
      cluster({
        vars: { extra_server_args: `--node-ip={{ a.b }} --service-cidr=${range} --debug` },
      });
    const text = edited(flags("10.2.0.0/16"), set("service-cidr", "10.3.0.0/16"));
    expect(text).toBe(flags("10.3.0.0/16"));
  });

  test("on one host repeats what it inherited, and leaves no trace once undone", () => {
    const text = cluster({ vars: { extra_agent_args: "--flannel-iface=eth1" } });
    const label = (value: string | null): Command => ({
      type: "set-label",
      hosts: ["a1"],
      key: "a",
      value,
    });
    expect(edited(text, label("b"))).toContain("--flannel-iface=eth1 --node-label=a=b");
    expect(edited(text, label("b"), label(null))).toBe(text);
  });

  test("follows a host into its other role", () => {
    const text = edited(
      cluster(),
      { type: "set-zone", hosts: ["a1"], zone: "east" },
      { type: "set-address", host: "a1", address: "192.0.2.7" },
      { type: "assign", hosts: ["a1"], role: "master" },
    );
    const { roles, zone, address } = topologyOf(text).machines.get("a1") ?? {};
    expect([roles, knownValue(zone), knownValue(address)]).toEqual([
      ["master"],
      "east",
      "192.0.2.7",
    ]);
  });

  test("is what the inspector's taints and networks make", () => {
    const text = cluster({ vars: { extra_agent_args: "--node-taint=all=1:NoSchedule" } });
    const type = (before: string, label: string, typed: string | null, hosts?: string[]) => {
      const sections = hosts
        ? inspectHosts(open(before), hosts)?.sections
        : inspectCluster(open(before));
      const field = sections?.flatMap(({ fields }) => fields).find((one) => one.label === label);
      if (!field?.binding) throw new Error(`${label} cannot be edited.`);
      return edited(
        before,
        ...editCommands(hosts ?? "cluster", { binding: field.binding, text: typed }),
      );
    };
    const tainted = type(text, "Taints", "gpu=1:NoExecute", ["a1"]);
    expect(knownValue(nodeIn(tainted, "a1")?.taints)?.map(({ key }) => key)).toEqual(["gpu"]);
    expect(type(tainted, "Taints", null, ["a1"])).toBe(text);
    const moved = type(text, "Pod network", "10.1.0.0/16");
    expect(knownValue(topologyOf(moved).networks[0]?.cidr)).toBe("10.1.0.0/16");
    expect(findingsIn(moved).filter((one) => one.includes("firewall"))).toEqual([]);
  });

  test("refuses a label that would stop the node", () => {
    const key = "node-role.kubernetes.io/worker";
    expect(() => edited(cluster(), { type: "set-label", hosts: ["a1"], key, value: "" })).toThrow(
      "kubectl",
    );
  });
});

test("Ansible reads what any run of edits writes, and no error comes of it", async () => {
  const hosts = fc.subarray(["s2", "s3", "a1"], { minLength: 1 });
  const command = fc.oneof<fc.Arbitrary<Command>[]>(
    fc.record({ type: fc.constant("assign"), hosts, role: fc.constantFrom("master", "node") }),
    fc.record({ type: fc.constant("set-zone"), hosts, zone: fc.constantFrom("a", "1", null) }),
    fc.record({ type: fc.constant("set-schedulable"), hosts, value: fc.boolean() }),
    hosts.map(([host = ""]) => ({
      type: "set-address",
      host,
      address: `192.0.2.${parseInt(host, 36) % 250}`,
    })),
  );
  const starts = [
    cluster({
      server: THREE,
      vars: { extra_server_args: "--disable servicelb --secrets-encryption" },
    }),
    cluster({ server: THREE, vars: { agent_config_yaml: "node-label:\n  - a=b\n" } }),
    fork([...KUBE_VIP, "extra_agent_args=--debug"], ["s1", "s2", "s3"]).replace("192.0.2.11", "a1"),
  ];
  const runs = await fc.sample(
    fc.tuple(fc.constantFrom(...starts), fc.array(command, { maxLength: 6 })),
    {
      seed: 3,
      numRuns: 60,
    },
  );
  const texts = runs.map(([start, commands]) => edited(start, ...commands));
  expect(texts.flatMap(findingsIn).filter((one) => one.startsWith("error"))).toEqual([]);
  const listed = listInAnsible(texts.map((text) => singleFile(text)));
  texts.forEach((text, index) => {
    const { inventory } = open(text);
    const hostvars = Array.from(inventory.hosts.values(), (host) => [
      host.name,
      Object.fromEntries(
        Array.from(inventory.variablesOf(host), ([name, { value }]) => [name, value]),
      ),
    ]);
    expect(listed[index]).toMatchObject({ _meta: { hostvars: Object.fromEntries(hostvars) } });
  });
});

test("no value breaks the check, a fix or the inspector, or puts a secret in a finding", async () => {
  const value = fc.constantFrom(
    ...[
      null,
      0,
      true,
      "",
      "x y",
      "'",
      ["a", null],
      { a: { b: 1 } },
      "{{ missing }}",
      "{{ vault_word }}",
    ],
    ...[
      "--token {{ vault_word }} --disable",
      "--{{ vault_word }}",
      "--node-taint={{ vault_word }}",
    ],
    ...[
      "--node-name={{ vault_word }} --cluster-cidr={{ vault_word }}",
      "tls-san: {{ vault_word }}",
    ],
    ...["--datastore-endpoint=mysql://u:Hunter_2@db --no-deploy=x", "cluster-cidr: [10.43.0.0/16]"],
  );
  const vars = fc.dictionary(fc.constantFrom(...VARIABLES), value, { maxKeys: 4 });
  await fc.assert(
    fc.property(vars, vars, (shared, own) => {
      const server = { ...THREE, s2: own };
      const plan = open(cluster({ server, vars: { vault_word: "Hunter_2", ...shared } }));
      const { findings } = checkPlan(plan);
      const said = findings.map(({ id, message, fixes }) => [
        id,
        message,
        fixes.map(({ title }) => title),
      ]);
      expect(JSON.stringify(said)).not.toMatch(/hunter/i);
      expect([
        ...inspectCluster(plan),
        ...(inspectHosts(plan, ["s2"])?.sections ?? []),
      ]).not.toEqual([]);
      for (const { commands } of findings.flatMap(({ fixes }) => fixes))
        applyCommands(plan, commands);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test("tokens, flags and environments are not public", () => {
  expect(
    VARIABLES.filter((name) => /token|_args|_yaml|_envs/.test(name)).filter(k3s.isPublic),
  ).toEqual([]);
  expect(["k3s_token", "k3s_version"].map(k3s.isPublic)).toEqual([false, true]);
});
