import { count, listOf } from "../../../topology/wording.ts";
import type { Step, Transition, Words } from "../../runbook.ts";
import { relabelCommands, steadyMaster } from "../../shared/runbook-parts.ts";
import { masterKey } from "../nodes.ts";
import { recast, rolesOf } from "./changes.ts";

/** Kubespray only ever adds labels, and sets a master's taint only when it joins. */
export function adjustNodes(transition: Transition): Step[] {
  const { roles, drift, nodeName, target } = transition;
  const masters = (hosts: readonly string[]): string[] =>
    hosts.filter((host) => roles.master.staying.includes(host));
  const [opened, closed] = [masters(roles.node.joining), masters(roles.node.leaving)];
  const taint = `${masterKey(target.release)}:NoSchedule`;
  const retaint = (hosts: readonly string[], word: string): Words[] =>
    hosts.length > 0
      ? [["kubectl", "taint", "--overwrite", "node", ...hosts.map(nodeName), word]]
      : [];
  const relabelled = drift.filter(({ labels }) => labels.length > 0);
  const cordoned = drift.filter(({ host, schedulable }) => schedulable && !opened.includes(host));
  const commands: Words[] = [
    ...relabelCommands(["kubectl"], transition, relabelled),
    ...retaint(opened, `${taint}-`),
    ...retaint(closed, taint),
    ...cordoned.map(({ host }) => ["kubectl", "uncordon", nodeName(host)]),
  ];
  if (commands.length === 0) return [];
  const hosts = new Set([
    ...[...relabelled, ...cordoned].map(({ host }) => host),
    ...opened,
    ...closed,
  ]);
  return [
    {
      title: `Bring ${count(hosts.size, "node")} in line with the plan`,
      about: "Running pods stay where they are.",
      actions: [{ text: "Set labels and taints.", on: steadyMaster(transition), commands }],
      joins: { node: opened },
      leaves: { node: closed },
    },
  ];
}

export function recastHosts(transition: Transition): Step[] {
  const hosts = recast(transition);
  if (hosts.length === 0) return [];
  const text =
    "Take one host out of the plan and follow that runbook, then put it back with its new roles and follow the next.";
  return [
    {
      title: `Rebuild ${listOf(hosts)}, one at a time`,
      about:
        "No playbook gives an installed host the control plane or etcd, or takes just that away.",
      actions: [{ text }],
      joins: rolesOf(transition, "joining", hosts),
      leaves: rolesOf(transition, "leaving", hosts),
    },
  ];
}
