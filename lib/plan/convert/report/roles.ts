import { groupBy } from "../../../inventory/group-by.ts";
import { namesOf } from "../../../rules/machines.ts";
import { machinesIn } from "../../../topology/members.ts";
import type { Machine } from "../../../topology/model.ts";
import { ROLES, type Role } from "../../../topology/roles.ts";
import { count, listOf } from "../../../topology/wording.ts";
import { sourceNames } from "../migrants.ts";
import type { Note } from "../model.ts";
import { arrived, type Result } from "./result.ts";

const SUBJECTS: Record<Role, string> = {
  lb: "Load balancer hosts",
  master: "Masters",
  etcd: "etcd hosts",
  nfs: "NFS hosts",
  node: "Nodes",
};

export function* roleNotes(result: Result): Iterable<Note> {
  const { source, migrants } = result;
  const kept = new Map(migrants.all.map((one) => [one.machine, arrived(result, one)]));
  const { members, machines } = source.context.topology;
  for (const role of ROLES) {
    const hosts = machinesIn({ members }, role);
    const fates = groupBy(hosts, (machine) => fateOf(role, kept.get(machine)));
    for (const [fate, some] of fates) yield describe(result, role, fate, some);
  }
  yield* datastoreNote(result);
  if (migrants.spare.length > 0) {
    const hosts = sourceNames(migrants.spare);
    yield { outcome: "carried", subject: "Spare hosts", detail: "They still have no role.", hosts };
  }
  const others = [...machines.values()].filter((one) => one.roles.length === 0 && !kept.has(one));
  if (others.length > 0) {
    const detail = "They are neither masters, nodes nor etcd hosts, and are not in the new plan.";
    yield { outcome: "lost", subject: "Other hosts", detail, hosts: namesOf(others) };
  }
  yield* renameNote(result);
}

type Fate = "same" | "other-role" | "left-out";

function fateOf(role: Role, now: Machine | undefined): Fate {
  if (!now) return "left-out";
  return now.roles.includes(role) ? "same" : "other-role";
}

function describe({ plan }: Result, role: Role, fate: Fate, machines: readonly Machine[]): Note {
  const { group, about } = plan.installer.lanes[role];
  const note = { subject: SUBJECTS[role], hosts: namesOf(machines) };
  const amount = count(machines.length, "host");
  if (fate === "same") {
    const order = role !== "node" && machines.length > 1 ? ", in the same order" : "";
    const detail = group ? `${amount} in ${group}${order}.` : about;
    return { ...note, outcome: "carried", detail };
  }
  if (fate === "left-out") {
    return { ...note, outcome: "lost", detail: `The new plan leaves out ${amount}. ${about}` };
  }
  if (role === "node") {
    const detail = `A master is a node without being listed in ${group}.`;
    return { ...note, subject: "Masters as nodes", outcome: "changed", detail };
  }
  const detail = `The new plan keeps ${amount} in another role. ${about}`;
  return { ...note, outcome: role === "etcd" ? "changed" : "lost", detail };
}

const DATASTORES = {
  etcd: "etcd",
  embedded: "a datastore inside the master",
  external: "an outside database",
  missing: "no datastore",
} as const;

function* datastoreNote({ source, plan }: Result): Iterable<Note> {
  const was = source.context.topology.datastore;
  const now = plan.context.topology.datastore;
  if (was.kind === now.kind && was.members.length === now.members.length) return;
  const [before, after] = [was, now].map(
    ({ kind, members }) =>
      DATASTORES[kind] + (kind === "etcd" ? ` on ${count(members.length, "host")}` : ""),
  );
  const detail = `The cluster has ${after}, where it had ${before}.`;
  yield { outcome: "changed", subject: "Datastore", detail };
}

function* renameNote({ migrants }: Result): Iterable<Note> {
  const renamed = migrants.all.filter(({ name, machine }) => name !== machine.name);
  if (renamed.length === 0) return;
  const pairs = renamed.map(({ name, machine }) => `${machine.name} is now ${name}`);
  yield {
    outcome: "changed",
    subject: "Inventory names",
    detail: `A name must be a DNS name, and no group's: ${listOf(pairs)}.`,
    hosts: sourceNames(renamed),
  };
}
