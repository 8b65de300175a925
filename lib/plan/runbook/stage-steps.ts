import type { Action, Step, Transition } from "../../installers/runbook.ts";
import type { Layout } from "../../installers/shared/roster.ts";
import { missingFrom } from "../../inventory/collections.ts";
import { byRole, ROLES, type Role } from "../../topology/roles.ts";
import { applyEdits } from "../apply.ts";
import { withoutAttachments } from "../deployed/attachment.ts";
import type { Plan } from "../plan.ts";
import type { Quorum, RunbookStep, StepInventory } from "./model.ts";
import { toInstruction, type Workbench } from "./preparation.ts";
import { quorumOf, quorumRole } from "./quorum.ts";
import { stagePlan } from "./stage.ts";

type Members = Readonly<Record<Role, readonly string[]>>;

export interface Setting {
  readonly layout: Layout;
  readonly transition: Transition;
  /** The plan behind the transition's target. */
  readonly target: Plan;
  readonly workbench: Workbench;
}

export interface StagedStep {
  readonly step: RunbookStep;
  /** What its playbook runs with. */
  readonly plan: Plan | null;
}

/** Follows who is a member from step to step, for each one's inventory and quorum. */
export function stageSteps(steps: readonly Step[], setting: Setting): StagedStep[] {
  const { transition } = setting;
  let members: Members = byRole((role) => (transition.fresh ? [] : transition.roles[role].before));
  return steps.map((step, index) => {
    const during = byRole((role) => [
      ...new Set([...members[role], ...(step.joins?.[role] ?? [])]),
    ]);
    members = byRole((role) => missingFrom(step.leaves?.[role] ?? [], during[role]));
    const plan = planFor(step, during, setting);
    const inventory = plan && describeInventory(plan, `step-${index + 1}`, setting);
    const { title, about = null, actions = [], run, afterwards = [] } = step;
    const call: Action[] =
      run && inventory
        ? [
            {
              text: "Run the playbook.",
              commands: [setting.workbench.command(run, inventory.folder, inventory.files)],
            },
          ]
        : [];
    const instructions = [...actions, ...call, ...afterwards].map(toInstruction);
    const quorum = quorumWith(members[quorumRole(transition)], transition);
    const playbook = run?.playbook ?? null;
    return { plan, step: { title, about, playbook, instructions, inventory, quorum } };
  });
}

export function quorumWith(members: readonly string[], { target }: Transition): Quorum | null {
  const provided = target.topology.datastore.kind === "etcd";
  return provided && members.length > 0 ? quorumOf(members.length) : null;
}

function planFor({ run, joins = {} }: Step, during: Members, setting: Setting): Plan | null {
  if (!run) return null;
  const { layout, transition, target } = setting;
  const joining = byRole((role) => (layout.joining?.[role] ? (joins[role] ?? []) : []));
  const staged = transition.fresh
    ? target
    : stagePlan(target, layout, {
        members: byRole((role) => missingFrom(joining[role], during[role])),
        joining,
        deployed: transition.deployed?.inventory ?? null,
      });
  return run.edits ? applyEdits(staged, run.edits(staged.context)).plan : staged;
}

function describeInventory(plan: Plan, folder: string, { layout }: Setting): StepInventory {
  const joining = ROLES.flatMap((role) => layout.joining?.[role] ?? [])
    .map((group) => ({ group, hosts: plan.inventory.members(group).map(({ name }) => name) }))
    .filter(({ hosts }) => hosts.length > 0);
  return { folder, files: withoutAttachments(plan.files), joining };
}
