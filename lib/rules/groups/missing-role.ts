import type { Fix } from "../../topology/finding.ts";
import { namesIn } from "../../topology/members.ts";
import type { Role } from "../../topology/roles.ts";
import { listOf } from "../../topology/wording.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Context, Rule } from "../rule.ts";
import { automatic } from "../variable-fixes.ts";
import { misspellingOf, renamingGroup } from "./misspelling.ts";

export const missingRole: Rule = {
  id: "missing-role",
  title: "There is no master, or no node",
  why: "Ansible takes an absent group for an empty one, so a misspelt or forgotten group goes unnoticed until a task needs its first host.",
  remedy: "List at least one master and one node, in groups spelt as the installer spells them.",
  sources: ["github.com/openshift/openshift-ansible/issues/5886"],
  releaseBlind: true,
  *check(context): Outcomes {
    const { members, nodes } = context.topology;
    if (members.master.every(({ joining }) => joining)) {
      yield* lacking(
        context,
        "master",
        "The install fails as soon as it looks for the first master. A scale-up needs the existing masters too.",
      );
    }
    if (nodes.length === 0) yield* lacking(context, "node", "No pod can run.");
  },
};

function* lacking(context: Context, role: Role, consequence: string): Outcomes {
  const { topology, roleGroups } = context;
  const group = roleGroups[role];
  if (group === null) return;
  if (topology.unseen.includes(role)) {
    return yield { undecided: `a dynamic inventory may supply the hosts of ${group}` };
  }
  const slip = misspellingOf(context, group)?.name;
  const hosts = role === "node" ? namesIn(topology, "master") : [];
  const useMasters: Fix = {
    title: `Add ${listOf(hosts)} to ${group}`,
    commands: [{ type: "assign", hosts, role }],
  };
  const fixes = hosts.length > 0 ? [useMasters] : [];
  yield {
    subject: role,
    severity: "error",
    message: `No host is in ${group}${slip ? `: the installer does not know the group ${slip}` : ""}.`,
    consequence,
    groups: slip ? [slip, group] : [group],
    fixes: slip ? [automatic(renamingGroup(context, slip, group))] : fixes,
  };
}
