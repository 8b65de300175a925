import { hostOwner } from "../../../inventory/owners.ts";
import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Command } from "../../../topology/command.ts";
import { agree, listOf } from "../../../topology/wording.ts";
import type { ChangeRule } from "../../runbook.ts";
import { MEMBER_NAME } from "../etcd.ts";
import { kubesprayFiles } from "../rules/sources.ts";
import { runsOwnEtcd } from "./add.ts";
import { recast } from "./changes.ts";

const roleChangedInPlace: ChangeRule = {
  id: "role-changed-in-place",
  title: "An installed host gains or loses the control plane or etcd",
  why: "Kubespray adds and removes whole hosts. A node that is to run etcd must be removed first.",
  remedy: "Remove the host in one change, and add it with its new roles in the next.",
  sources: kubesprayFiles("docs/operations/nodes.md"),
  *check(transition): Outcomes {
    const hosts = recast(transition);
    if (hosts.length === 0) return;
    yield {
      severity: "error",
      message: `${listOf(hosts)} ${agree(hosts, "is", "are")} installed, and would gain or lose the control plane or etcd.`,
      consequence: "No playbook makes that change on a running host.",
      hosts,
    };
  },
};

const etcdMemberRenamed: ChangeRule = {
  id: "etcd-member-renamed",
  title: "An etcd member's name changes with its position",
  why: "Unless etcd_member_name is set, members are named etcd1, etcd2 and so on by their place in the group.",
  remedy: "Set etcd_member_name on each member to the name that it has now.",
  sources: kubesprayFiles("roles/kubespray_defaults/defaults/main/main.yml"),
  *check(transition): Outcomes {
    const { target, deployed, roles } = transition;
    if (!deployed || !runsOwnEtcd(transition)) return;
    const order = [...roles.etcd.before, ...roles.etcd.joining];
    const unnamed = target.topology.members.etcd
      .map(({ machine: { name } }, index) => ({ name, moved: order[index] !== name }))
      .filter(({ name }) => {
        const host = target.inventory.hosts.get(name);
        return host && !target.inventory.lookup(host, MEMBER_NAME);
      });
    const hosts = unnamed
      .filter(({ name, moved }) => moved && roles.etcd.staying.includes(name))
      .map(({ name }) => name);
    if (hosts.length === 0) return;
    const commands = unnamed.map(
      ({ name }): Command => ({
        type: "set-variable",
        target: [hostOwner(name)],
        name: MEMBER_NAME,
        value: `etcd${order.indexOf(name) + 1}`,
      }),
    );
    yield {
      severity: "warning",
      message: `${listOf(hosts)} ${agree(hosts, "moves", "move")} within etcd, and ${agree(hosts, "has", "have")} no ${MEMBER_NAME}.`,
      consequence: "Kubespray configures each under another member's name.",
      hosts,
      variables: [MEMBER_NAME],
      fixes: [{ title: "Pin the members' names", commands }],
    };
  },
};

export const RULES: readonly ChangeRule[] = [roleChangedInPlace, etcdMemberRenamed];
