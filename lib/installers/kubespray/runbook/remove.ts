import type { InventoryEdit } from "../../../inventory/edits.ts";
import type { Context } from "../../../rules/rule.ts";
import { listOf } from "../../../topology/wording.ts";
import type { Action, PlaybookRun, Step, Transition } from "../../runbook.ts";
import { setHostValues } from "../../shared/host-edits.ts";
import { reorderRole } from "../../shared/membership.ts";
import { steadyMaster } from "../../shared/runbook-parts.ts";
import { MEMBER_NAME } from "../etcd.ts";
import { LAYOUT } from "../groups.ts";
import { EDIT_ETCD_SERVERS, restartProxies, runsOwnEtcd } from "./add.ts";
import { rolesOf } from "./changes.ts";

const LEADING = ["master", "etcd"] as const;

const IF_DEAD =
  "The host stays in this step's inventory. If it is down, add -e reset_nodes=false -e allow_ungraceful_removal=true.";

/** Workers go together. Control plane and etcd hosts go singly, the first of them last. */
export function removals(transition: Transition): Step[] {
  const { roles, retired } = transition;
  const central = new Set(LEADING.flatMap((role) => roles[role].leaving));
  const workers = retired.filter((host) => !central.has(host));
  const leads = new Set(LEADING.map((role) => roles[role].before[0]));
  const singly = retired
    .filter((host) => central.has(host))
    .toSorted((a, b) => Number(leads.has(a)) - Number(leads.has(b)));
  return [
    ...(workers.length > 0 ? [remove(transition, workers)] : []),
    ...singly.flatMap((host) =>
      leads.has(host) ? removeLead(transition, host) : [remove(transition, [host])],
    ),
    ...(singly.length > 0 ? [reconfigure(transition, singly)] : []),
  ];
}

function remove(
  transition: Transition,
  hosts: readonly string[],
  run: Pick<PlaybookRun, "edits"> = {},
): Step {
  return {
    title: `Remove ${listOf(hosts)}`,
    about: IF_DEAD,
    run: { playbook: "remove-node.yml", options: ["-e", `node=${hosts.join(",")}`], ...run },
    afterwards: dropUnlistedMembers(transition, hosts),
    leaves: rolesOf(transition, "leaving", hosts),
  };
}

/** kubeadm runs etcd on every master, but the playbook removes only members of the etcd group. */
function dropUnlistedMembers(transition: Transition, hosts: readonly string[]): Action[] {
  const { master, etcd } = transition.roles;
  const unlisted = hosts.filter(
    (host) => master.leaving.includes(host) && !etcd.before.includes(host),
  );
  if (unlisted.length === 0 || runsOwnEtcd(transition)) return [];
  return [
    {
      text: `The playbook leaves ${listOf(unlisted)} a member of etcd, which counts against its quorum. As root, remove it by its ID.`,
      on: steadyMaster(transition),
      commands: [
        ["etcdctl.sh", "member", "list"],
        ["etcdctl.sh", "member", "remove", "ID"],
      ],
    },
  ];
}

/** Where the others' names are pinned, the one that its new place gives a member may be taken. */
function keepMemberName(
  { roles }: Transition,
  { inventory }: Context,
  name: string,
): InventoryEdit[] {
  const place = roles.etcd.before.indexOf(name);
  const pinned = inventory.members("etcd").filter((host) => inventory.lookup(host, MEMBER_NAME));
  if (place < 0 || pinned.length === 0 || pinned.some((host) => host.name === name)) return [];
  return setHostValues(MEMBER_NAME, [[name, `etcd${place + 1}`]]);
}

/** The playbook works through the first master and the first etcd host, so it can remove neither. */
function removeLead(transition: Transition, host: string): Step[] {
  const edits = (staged: Context): InventoryEdit[] => [
    ...LEADING.filter((role) => staged.topology.members[role][0]?.machine.name === host).flatMap(
      (role) =>
        reorderRole(staged.inventory, LAYOUT, {
          type: "reorder",
          hosts: [host],
          role,
          before: null,
        }),
    ),
    ...keepMemberName(transition, staged, host),
  ];
  const clusterInfo: Action = {
    text: `If the server field has the address of ${host}, put that of a control plane host that stays.`,
    on: steadyMaster(transition),
    commands: [["kubectl", "edit", "configmap", "-n", "kube-public", "cluster-info"]],
  };
  const wasMaster = transition.roles.master.before[0] === host;
  const removal = remove(transition, [host], { edits });
  return [
    {
      title: `Let another host lead in place of ${host}`,
      about:
        "Kubespray cannot remove the first host of the control plane or of etcd. This step's inventory lists it last.",
      run: { playbook: "cluster.yml", edits },
    },
    {
      ...removal,
      afterwards: [...(removal.afterwards ?? []), ...(wasMaster ? [clusterInfo] : [])],
    },
  ];
}

function reconfigure(transition: Transition, hosts: readonly string[]): Step {
  const { master = [], etcd = [] } = rolesOf(transition, "leaving", hosts);
  return {
    title: "Rewrite the configuration of the hosts that stay",
    run: { playbook: "cluster.yml" },
    afterwards: [
      ...(etcd.length > 0 && runsOwnEtcd(transition) ? [EDIT_ETCD_SERVERS] : []),
      ...(master.length > 0 ? restartProxies(transition) : []),
    ],
  };
}
