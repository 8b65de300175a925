import { expect, test } from "vitest";
import type { Runbook } from "../../../plan/runbook/model.ts";
import {
  commandsOf,
  inventoriesOf,
  membersIn,
  playbooksOf,
  runbookFor,
} from "../../../plan/runbook/testing/runbooks.ts";
import { cluster, DATABASE, fork, KUBE_VIP, type Sketch, THREE } from "../testing/plans.ts";

const servers = (...names: string[]) => Object.fromEntries(names.map((name) => [name, null]));
const led = (first: string, ...others: string[]) =>
  cluster({ server: servers(first, ...others), vars: { api_endpoint: first } });
const ha = (sketch: Sketch = {}) =>
  cluster({ server: THREE, ...sketch, vars: { api_endpoint: "api.test", ...sketch.vars } });

/** Each of the installer's steps, with the servers that its playbook sees. */
const outline = ({ steps }: Runbook) =>
  steps
    .filter(({ title }) => !/network|balancer|routers/.test(title))
    .map(({ title, inventory }) =>
      inventory ? `${title} [${membersIn(inventory.files, "server")}]` : title,
    );
const errors = ({ report }: Runbook) =>
  report.findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
const server = (name: string) => ({
  name,
  labels: {
    "kubernetes.io/os": "linux",
    "node-role.kubernetes.io/control-plane": "true",
    "node-role.kubernetes.io/etcd": "true",
  },
});
const agent = (name: string) => ({ name, labels: { "kubernetes.io/os": "linux" } });

test("a fresh install is one playbook", async () => {
  expect(playbooksOf(await runbookFor(null, ha()))).toEqual(["playbooks/site.yml"]);
});

test.each([
  [{}, "--limit=s1,a2"],
  [{ token: "word" }, "--limit=a2"],
])("with %j, an agent is replaced by a run with %s, and then by hand", async (vars, limit) => {
  const runbook = await runbookFor(ha({ vars }), ha({ vars, agent: { a2: null } }));
  expect(commandsOf(runbook)).toEqual([
    expect.stringContaining(`${limit} playbooks/site.yml`),
    "k3s kubectl drain --ignore-daemonsets --delete-emptydir-data a1",
    "k3s kubectl delete node a1",
    "k3s-agent-uninstall.sh",
  ]);
});

test("one server grows to three behind a balancer, in one run that restarts them in turn", async () => {
  const runbook = await runbookFor(cluster(), ha());
  expect(outline(runbook)).toEqual(["Add s2 and s3 to the servers [s1,s2,s3]"]);
  expect(commandsOf(runbook).join()).toContain("--forks=1");
  expect(errors(runbook)).toEqual([]);
});

test("a new server in first place is an error, and no step runs with it there", async () => {
  const runbook = await runbookFor(cluster(), led("s0", "s1", "s2"));
  expect(errors(runbook)).toEqual(["lead-displaced"]);
  expect(outline(runbook)).toEqual(["Add s0 and s2 to the servers [s1,s0,s2]"]);
});

test("the first of three servers leaves etcd before its successor joins", async () => {
  const runbook = await runbookFor(led("s1", "s2", "s3"), led("s2", "s3", "s4"));
  expect(outline(runbook)).toEqual([
    "Remove s1 from the servers",
    "Add s4 to the servers [s2,s3,s4]",
  ]);
  expect(commandsOf(runbook).slice(1, 3)).toEqual([
    "k3s kubectl delete node s1",
    "k3s-uninstall.sh",
  ]);
  expect(errors(runbook)).toEqual([]);
});

test("the only server leads until its successor has joined through it", async () => {
  const runbook = await runbookFor(led("s1"), led("s2"));
  expect(outline(runbook)).toEqual([
    "Add s2 to the servers [s1,s2]",
    "Remove s1 from the servers",
    "Point every host at the API's endpoint [s2]",
  ]);
  const texts = inventoriesOf(runbook).map((files) => files.texts.get("hosts"));
  expect(texts).toEqual([expect.stringContaining("groups['server'][0]"), led("s2")]);
  expect(errors(runbook)).toEqual([]);
});

test("a new endpoint alone is one run", async () => {
  const runbook = await runbookFor(led("s1", "s2", "s3"), ha());
  expect(outline(runbook)).toEqual(["Point every host at the API's endpoint [s1,s2,s3]"]);
});

test("hosts that swap roles are each uninstalled before they are installed again", async () => {
  const swapped = ha({ server: servers("s1", "s2", "a1"), agent: { s3: null } });
  for (const before of [ha(), [...["s1", "s2", "s3"].map(server), agent("a1")]]) {
    const runbook = await runbookFor(before, swapped);
    expect(outline(runbook)).toEqual([
      "Remove a1 from the agents",
      "Remove s3 from the servers",
      "Add a1 to the servers [s1,s2,a1]",
      "Add s3 to the agents [s1,s2,a1]",
    ]);
    expect(inventoriesOf(runbook).map((files) => membersIn(files, "agent"))).toEqual([[], ["s3"]]);
  }
});

test("a node list that matches the plan needs no step", async () => {
  const runbook = await runbookFor([...["s1", "s2", "s3"].map(server), agent("a1")], ha());
  expect([runbook.summary, runbook.steps]).toEqual(["Every host is installed as planned.", []]);
});

test("labels and taints of running nodes are set by hand", async () => {
  const flags = (extra_agent_args: string) => ha({ agent: { a1: { extra_agent_args } } });
  const runbook = await runbookFor(
    flags("--node-label=old=1 --node-taint=a=1:NoSchedule --node-taint=b=1:NoExecute"),
    flags("--node-label=new=2 --node-taint=a=2:NoSchedule"),
  );
  expect(commandsOf(runbook)).toEqual([
    "k3s kubectl label --overwrite node a1 new=2 old-",
    "k3s kubectl taint --overwrite node a1 b:NoExecute- a=2:NoSchedule",
  ]);
});

test("a fork's hosts are added and reset by its own playbooks, in its own groups", async () => {
  const runbook = await runbookFor(fork(KUBE_VIP), fork(KUBE_VIP).replace("2.11", "2.12"));
  expect(playbooksOf(runbook)).toEqual(["site.yml", "reset.yml"]);
  expect(commandsOf(runbook).at(-1)).toContain("--limit=192.0.2.11 reset.yml");
  expect(membersIn(inventoriesOf(runbook).at(-1), "node")).toContain("192.0.2.11");
});

const OLD = { k3s_version: "v1.21.14+k3s1" };

test.each([
  ["datastore-changed", ha(), ha({ vars: DATABASE })],
  ["datastore-changed", cluster({ vars: OLD }), ha({ vars: OLD })],
  ["token-changed", ha({ vars: { token: "one" } }), ha({ vars: { token: "two" } })],
  ["servers-unlisted", [server("s0"), agent("a1")], cluster()],
])("%s stops a change that would lose the cluster", async (rule, before, after) => {
  expect(errors(await runbookFor(before, after))).toEqual([rule]);
});
