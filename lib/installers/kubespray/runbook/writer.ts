import { count } from "../../../topology/wording.ts";
import { setClusterVariable } from "../../cluster-variable.ts";
import type {
  Action,
  PlaybookRun,
  Preparation,
  RunbookWriter,
  Step,
  Transition,
} from "../../runbook.ts";
import { sshKeyFiles, steadyMaster } from "../../shared/runbook-parts.ts";
import { isDeclared, LAYOUT } from "../groups.ts";
import { factsOf } from "../releases.ts";
import { additions, install } from "./add.ts";
import { adjustNodes, recastHosts } from "./by-hand.ts";
import { removals } from "./remove.ts";
import { RULES } from "./rules.ts";

export const writer: RunbookWriter = {
  layoutOf: () => LAYOUT,
  rules: RULES,
  prepare,
  steps,
  verify,
};

function prepare(transition: Transition): Preparation {
  const { target, fresh, roles } = transition;
  const { tag, ansible } = factsOf(target.release);
  const touched = [roles.master, roles.etcd].some(
    ({ joining, leaving }) => joining.length + leaving.length > 0,
  );
  const backUp =
    "Take a snapshot of etcd, and copy /etc/kubernetes from the first control plane host. Start only if every member is healthy.";
  return {
    checkout: { repository: "https://github.com/kubernetes-sigs/kubespray.git", ref: tag },
    tools: [`Ansible core ${ansible} and the Python modules in the checkout's requirements.txt`],
    localFiles: sshKeyFiles(transition),
    actions: touched && !fresh ? [{ text: backUp }] : [],
  };
}

/** Hosts join before others leave, so that a replacement never runs short of members. */
function steps(transition: Transition): Step[] {
  const all = transition.fresh
    ? install(transition)
    : [
        ...additions(transition),
        ...adjustNodes(transition),
        ...removals(transition),
        ...recastHosts(transition),
      ];
  const counted = isDeclared(transition.target.inventory, "etcd") ? "etcd" : "master";
  let members = transition.roles[counted].before.length;
  return all.map((step) => {
    members += step.joins?.[counted]?.length ?? 0;
    const even = !transition.fresh && members > 0 && members % 2 === 0;
    members -= step.leaves?.[counted]?.length ?? 0;
    if (!step.run) return step;
    const run = { ...step.run, options: ["--become", ...(step.run.options ?? [])] };
    return { ...step, run: even ? withEvenEtcd(run) : run };
  });
}

/**
 * Every playbook refuses an even number of etcd members, which a replacement passes through. The
 * step's inventory says what its command does, so that it is checked as it will be run.
 */
function withEvenEtcd({ playbook, options = [], edits }: PlaybookRun): PlaybookRun {
  return {
    playbook,
    options: [...options, "-e", "ignore_assert_errors=yes"],
    edits: (staged) => [
      ...(edits?.(staged) ?? []),
      ...setClusterVariable(staged, "ignore_assert_errors", true),
    ],
  };
}

function verify(transition: Transition): Action[] {
  const on = steadyMaster(transition);
  const { nodes } = transition.target.topology;
  return [
    {
      text: `As root, see that the cluster has ${count(nodes.length, "ready node")}, that its own pods run, and that the API reaches etcd.`,
      on,
      commands: [
        ["kubectl", "get", "nodes"],
        ["kubectl", "get", "pods", "-n", "kube-system", "-o", "wide"],
        ["kubectl", "get", "--raw", "/healthz/etcd"],
      ],
    },
    ...(transition.fresh
      ? [
          {
            text: `To work from elsewhere, copy /etc/kubernetes/admin.conf from ${on}, and put the API's address in its server field. It gives full control of the cluster.`,
          },
        ]
      : []),
  ];
}
