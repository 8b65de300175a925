import { expect, it, vi } from "vitest";
import { checkPlan } from "@/lib/plan/check.ts";
import { openPlan } from "@/lib/plan/plan.ts";
import type { Backend, StoredPlan } from "@/lib/plan/sync/backend.ts";
import { hostsFile, MemoryAuthority, textOf } from "@/lib/plan/sync/testing/memory-authority.ts";
import type { SourceUpdate, Update } from "./protocol.ts";
import { Workspace } from "./workspace.ts";

const TEXT = "[OSEv3:children]\nmasters\nnodes\n[masters]\nm1\n[nodes]\nm1\nn1\n";

async function open(overrides: Partial<StoredPlan> = {}, text = TEXT) {
  const authority = new MemoryAuthority(hostsFile(text));
  const stored = { ...authority.head, name: "Plan", readOnly: false, ...overrides };
  const watchers: (() => void)[] = [];
  const backend: Backend = {
    load: async () => ({ ...stored }),
    since: async (version) => ({ name: "Plan", commits: authority.commits.slice(version) }),
    submit: async (change) => authority.submit(change),
    rename: async () => {},
    watch: (onNews) => void watchers.push(onNews),
  };
  const updates: Update[] = [];
  const workspace = new Workspace(backend, await backend.load(), async (update) => {
    updates.push(update);
  });
  const idle = () => workspace.query("editor", "hostPlace", ["m1"]);
  await idle();
  const sent = <Key extends keyof Update>(key: Key) =>
    updates.map((update) => update[key]).filter((part) => part !== undefined);
  const deliveries = () =>
    updates
      .map((update) => (["board", "report"] as const).filter((key) => update[key]))
      .filter(({ length }) => length > 0);
  return { authority, stored, watchers, workspace, updates, idle, sent, deliveries };
}

it("opens with the board, ahead of the findings", async () => {
  const { deliveries } = await open();
  expect(deliveries()).toEqual([["board"], ["report"]]);
});

it.each([
  { size: "small", spare: "", deliveries: [["board", "report"]] },
  { size: "large", spare: "[other]\nh[1:5000]\n", deliveries: [["board"], ["report"]] },
])(
  "checks a burst of edits to a $size plan once, and sends only the changed cards",
  async (plan) => {
    const { workspace, updates, idle, sent, deliveries, authority } = await open(
      {},
      TEXT + plan.spare,
    );
    updates.length = 0;
    await Promise.all(
      ["s1", "s2"].map((name) => workspace.dispatch([{ type: "add", hosts: [{ name }] }], "")),
    );
    await idle();
    expect(deliveries()).toEqual(plan.deliveries);
    expect(sent("board").flatMap(({ changed }) => changed.map(({ name }) => name))).toEqual([
      "s1",
      "s2",
    ]);
    expect(textOf(authority.head)).toContain("s1\ns2\n");
  },
);

it("previews the roles that a drop implies, and changes nothing", async () => {
  const { workspace, authority } = await open();
  const preview = await workspace.preview([{ type: "assign", hosts: ["m2"], role: "master" }]);
  expect(preview).toMatchObject({ refusal: null, rolesGained: ["master", "node"], rolesLost: [] });
  expect(preview?.gained).not.toEqual([]);
  expect(authority.head.version).toBe(0);
});

it("undoes and redoes the last edit with the check that it had, and no other", async () => {
  const { workspace, sent } = await open();
  const add = (name: string) =>
    workspace.dispatch([{ type: "assign", hosts: [name], role: "node" }], "");
  await add("n2");
  const before = workspace.analysis;
  await add("n3");
  const after = workspace.analysis;
  await workspace.travel("undo");
  expect(workspace.analysis).toBe(before);
  await workspace.travel("redo");
  expect(workspace.analysis).toBe(after);

  await workspace.travel("undo");
  await workspace.travel("undo");
  expect(textOf(workspace.analysis)).toBe(TEXT);
  expect(sent("board").at(-1)?.lanes.node?.hosts).toEqual(["m1", "n1"]);
});

it("never sends the source pane a secret without its mask", async () => {
  const { workspace, idle } = await open();
  const received: SourceUpdate[] = [];
  workspace.watchFile("pane", "hosts", (update) => received.push(update));
  await idle();
  const name = "oreg_auth_password";
  await workspace.dispatch(
    [{ type: "set-variable", target: "cluster", name, value: "hunter2" }],
    "",
  );
  const update = received.find(({ edits }) => edits.length > 0);
  const text = textOf(workspace.analysis);
  expect(update?.secrets?.map(({ from, to }) => text.slice(from, to))).toEqual(["hunter2"]);
});

it("shows a read-only plan with the findings that came with it, and follows it", async () => {
  const report = { ...checkPlan(openPlan(hostsFile(TEXT))), findings: [] };
  const { workspace, stored, watchers, sent } = await open({ readOnly: true, report });
  expect(sent("report").at(-1)?.findings).toEqual([]);
  expect(await workspace.dispatch([{ type: "remove", hosts: ["n1"] }], "")).not.toBeNull();

  const later = checkPlan(openPlan(hostsFile("[nodes]\nother\n")));
  Object.assign(stored, { files: hostsFile(`${TEXT}n2\n`), report: later });
  for (const notify of watchers) notify();
  await vi.waitFor(() => expect(sent("report").at(-1)?.findings).toEqual(later.findings), 60_000);
  expect(sent("board").at(-1)?.lanes.node?.hosts).toEqual(["m1", "n1", "n2"]);
});
