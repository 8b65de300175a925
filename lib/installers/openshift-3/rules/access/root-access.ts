import { ansibleBool } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf, ownersOf, shown } from "../../../../rules/uses.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Variables } from "../../../../topology/variables.ts";
import { unlessHidden } from "../conditions.ts";
import { installerFiles } from "../sources.ts";

const BECOME = "ansible_become";

export const rootAccess: Rule = {
  id: "root-access",
  title: "The installer would not run as root, or would where it must not",
  why: `The playbooks need root on every host but never ask for it, so any other account needs ${BECOME}. Set for the group all, it also reaches the tasks on the machine that runs Ansible.`,
  remedy: `Set ${BECOME}=True in the variables of OSEv3.`,
  sources: [
    ...installerFiles("inventory/hosts.example"),
    "github.com/openshift/openshift-ansible/issues/6544",
  ],
  releaseBlind: true,
  *check(context): Outcomes {
    yield* withoutBecome(context);
    const [everywhere] = knownUsesOf(context, BECOME).filter(
      ({ definition: { owner }, value }) =>
        owner.kind === "group" && owner.name === "all" && ansibleBool(value),
    );
    if (!everywhere) return;
    const target = [{ kind: "group", name: context.clusterGroup }] as const;
    yield {
      subject: "all",
      severity: "warning",
      message: `${BECOME} is set for the group all, which takes in the machine that runs Ansible.`,
      consequence:
        "Unless Ansible itself runs as root, it cannot write to its own temporary folders, and fetching certificates fails.",
      origin: everywhere,
      fixes: [
        {
          title: `Move it to ${context.clusterGroup}`,
          commands: [
            { type: "unset-variable", target: ownersOf([everywhere]), name: BECOME },
            { type: "declare-group", group: context.clusterGroup },
            { type: "set-variable", target, name: BECOME, value: true },
          ],
        },
      ],
    };
  },
};

function* withoutBecome(context: Context): Outcomes {
  const uses = ["ansible_user", "ansible_ssh_user"]
    .flatMap((name) => knownUsesOf(context, name))
    .filter(({ value, scope }) => value !== "root" && !mayBecome(scope));
  const [first] = uses;
  if (!first) return;
  // `--become` and ansible.cfg can say it too, but the variable outranks them.
  const refused = first.scope.has(BECOME);
  yield unlessHidden(context, {
    subject: BECOME,
    severity: refused ? "error" : "warning",
    message: `Ansible logs in as ${shown(first)}, and ${BECOME} is not on.`,
    consequence: refused
      ? "The first task that needs root fails."
      : "Unless the playbook is run with --become, the first task that needs root fails.",
    ...blame(uses),
    variables: [BECOME],
    fixes: [
      rewrite(
        uses.map((use) => use.scope.value(BECOME) ?? use),
        BECOME,
        true,
      ),
    ],
  });
}

function mayBecome(scope: Variables): boolean {
  if (knownValue(scope.text("ansible_connection")) === "local") return true;
  return [BECOME, "ansible_sudo"].some((name) => knownValue(scope.flag(name, false)) !== false);
}
