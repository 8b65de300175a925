import { evenEtcd } from "../../../../rules/availability/even-etcd.ts";
import { giveRole } from "../../../../rules/availability/lanes.ts";
import { oddAtMost } from "../../../../rules/availability/no-etcd.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { namesIn } from "../../../../topology/members.ts";
import { agree, count, listOf } from "../../../../topology/wording.ts";
import { ETCD_TYPE, etcdType } from "../../etcd.ts";
import { isDeclared, MASTERS } from "../../groups.ts";
import { within } from "../../releases.ts";
import { optionsOf, skippable } from "../asserted.ts";
import { kubesprayFiles, VALIDATE } from "../sources.ts";

export const etcdGroup: Rule = {
  id: "etcd-group",
  title: "The etcd group does not suit how etcd is deployed",
  why: "Kubespray refuses an even number of etcd hosts. Where kubeadm runs etcd, it does so on the control plane hosts and nowhere else. Hosts that only run etcd get no variable of k8s_cluster.",
  remedy: "List one, three or five hosts, and set etcd_deployment_type for all hosts.",
  sources: [
    ...kubesprayFiles(VALIDATE, "docs/operations/etcd.md"),
    "github.com/kubernetes-sigs/kubespray/issues/5434",
  ],
  *check(context): Outcomes {
    const size = refusedEtcdSize(context);
    if (size !== null) yield evenSize(context, size);
    yield* misplaced(context);
  },
};

/** The even number that Kubespray counts, if it does. From 2.28 an empty group is one. */
export function refusedEtcdSize({ inventory, topology, release }: Context): number | null {
  const { members, datastore, unseen } = topology;
  if (datastore.kind === "missing" || unseen.includes("etcd")) return null;
  const size = members[isDeclared(inventory, "etcd") ? "etcd" : "master"].length;
  const counted = members.etcd.length > 0 || within(release, [28]);
  return counted && size % 2 === 0 ? size : null;
}

function evenSize(context: Context, size: number): Fault {
  const { topology } = context;
  const hosts = namesIn(topology, "etcd");
  const masters = namesIn(topology, "master");
  const [advice] = hosts.length > 0 ? evenEtcd.check(context) : [];
  const listed = giveRole(masters.slice(0, oddAtMost(masters.length)), "etcd");
  const group = hosts.length === size ? "etcd" : MASTERS;
  const usable = advice && "fixes" in advice && topology.datastore.members.length === size;
  return {
    subject: "even",
    ...skippable(context),
    message: `${group} has ${count(size, "host")}, and Kubespray takes only an odd number of etcd members.`,
    location: context.inventory.groups.get(group)?.location,
    hosts,
    groups: [...new Set([group, "etcd"])],
    fixes: size === 0 ? [listed] : usable ? advice.fixes : [],
  };
}

function* misplaced(context: Context): Outcomes {
  const { inventory, topology, release } = context;
  const apart = topology.members.etcd.filter(({ machine }) => !machine.roles.includes("master"));
  const hosts = apart.map(({ machine }) => machine.name);
  if (hosts.length === 0) return;
  const own = etcdType(inventory, release);
  const masters = optionsOf(context).text(ETCD_TYPE);
  const kubeadm = [own, masters].find((fact) => knownValue(fact) === "kubeadm");
  if (kubeadm) {
    yield {
      subject: "kubeadm",
      severity: "error",
      message: `kubeadm runs etcd on the control plane, and ${listOf(hosts)} ${agree(hosts, "is", "are")} not part of it.`,
      consequence: "No etcd starts there, although Kubespray lists those addresses as members.",
      origin: kubeadm,
      hosts,
      groups: ["etcd"],
      fixes: kubeadm.variable === ETCD_TYPE ? [rewrite([own, masters], ETCD_TYPE, "host")] : [],
    };
  } else if (
    masters.known &&
    masters.definition &&
    own.known &&
    !own.definition &&
    own.value !== masters.value
  ) {
    const target = [{ kind: "group", name: "all" }] as const;
    const commands = [
      { type: "set-variable", target, name: ETCD_TYPE, value: masters.definition.value },
    ] as const;
    yield {
      subject: "unreached",
      severity: "warning",
      message: `${ETCD_TYPE} is set for the control plane, but does not reach ${listOf(hosts)}.`,
      consequence: `etcd is deployed there in the default way, ${own.value}.`,
      origin: masters,
      hosts,
      fixes: [{ title: "Set it for all hosts", commands }],
    };
  }
}
