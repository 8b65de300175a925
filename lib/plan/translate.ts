import { setClusterVariable, unsetClusterVariable } from "../installers/cluster-variable.ts";
import type { InventoryEdit } from "../inventory/edits.ts";
import { hostOwner } from "../inventory/owners.ts";
import type { ClusterCommand, Command, CommandOf } from "../topology/command.ts";
import { CommandError } from "../topology/command-error.ts";
import { addHosts } from "./add-hosts.ts";
import { joinGroup, leaveGroup, requireHost, requireNewName } from "./hosts.ts";
import type { Plan } from "./plan.ts";
import { RELEASE_VARIABLE } from "./releases.ts";
import { waive } from "./waivers.ts";

type Edits = readonly InventoryEdit[];

/** The inventory edits that a Command means for this plan. */
export function translate(command: Exclude<Command, { type: "spread-zones" }>, plan: Plan): Edits {
  switch (command.type) {
    case "add":
      return addHosts(command, plan);
    case "remove":
      for (const host of command.hosts) requireHost(plan, host);
      return [{ kind: "remove-hosts", hosts: command.hosts }];
    case "rename":
      return rename(command, plan);
    case "set-variable":
      return plan.installer.writeOption?.(command, plan.context) ?? setVariable(command, plan);
    case "unset-variable":
      return plan.installer.writeOption?.(command, plan.context) ?? unsetVariable(command, plan);
    case "rename-variable":
      return [{ kind: "rename-variable", variable: command.variable, name: command.name }];
    case "join":
      return joinGroup(command, plan);
    case "leave":
      return leaveGroup(command, plan);
    case "declare-group":
      return [{ kind: "add-group", group: command.group }];
    case "rename-group":
      return [{ kind: "rename-group", group: command.group, name: command.name }];
    case "link-group":
      return [{ kind: "add-child", group: command.parent, child: command.child }];
    case "unlink-group":
      return [{ kind: "remove-child", group: command.parent, child: command.child }];
    case "waive":
      return waive(command, plan.context);
    case "replace-text":
      return replaceText(command, plan);
    case "write-file":
      return [{ kind: "write-file", file: command.file, text: command.text }];
    case "set-release":
      return setRelease(command, plan);
    default:
      return askInstaller(command, plan);
  }
}

function askInstaller(command: ClusterCommand, plan: Plan): Edits {
  // TypeScript cannot see that a translator's key and its Command's type are the same.
  return plan.installer.commands[command.type](command as never, plan.context);
}

function rename({ host, name }: CommandOf<"rename">, plan: Plan): Edits {
  const subject = requireHost(plan, host);
  if (name === host) return [];
  requireNewName(plan, name);
  const owner = hostOwner(name);
  // Otherwise the node would still register under its old name.
  const repeats = plan.installer.perHostVariables.filter((variable) => {
    const definition = plan.inventory.lookup(subject, variable);
    return definition?.owner.kind === "host" && definition.value === host;
  });
  return [
    { kind: "rename-host", host, name },
    ...repeats.map(
      (variable): InventoryEdit => ({
        kind: "set-variable",
        name: variable,
        values: [{ owner, value: name }],
      }),
    ),
  ];
}

function setVariable({ target, name, value }: CommandOf<"set-variable">, plan: Plan): Edits {
  if (target === "cluster") return setClusterVariable(plan.context, name, value);
  for (const owner of target) if (owner.kind === "host") requireHost(plan, owner.name);
  return [{ kind: "set-variable", name, values: target.map((owner) => ({ owner, value })) }];
}

function unsetVariable({ target, name }: CommandOf<"unset-variable">, plan: Plan): Edits {
  if (target === "cluster") return unsetClusterVariable(plan.context, name);
  const definitions = plan.inventory.definitions.get(name) ?? [];
  const owners = target === "everywhere" ? definitions.map(({ owner }) => owner) : target;
  return [{ kind: "unset-variable", name, owners }];
}

function replaceText({ file, from, old, text }: CommandOf<"replace-text">, plan: Plan): Edits {
  const current = plan.files.texts.get(file);
  if (current === undefined || from > current.length || !current.startsWith(old, from)) {
    throw new CommandError(`${file} has changed since this fix was offered.`);
  }
  return [{ kind: "splice", splices: [{ file, from, to: from + old.length, insert: text }] }];
}

/** The planner's own variable outranks the installer's, so it has to follow. */
function setRelease(command: CommandOf<"set-release">, plan: Plan): Edits {
  const release = plan.installer.parseRelease(command.release);
  if (!release)
    throw new CommandError(`${plan.installer.title} has no release ${command.release}.`);
  const values = (plan.inventory.definitions.get(RELEASE_VARIABLE) ?? []).map(({ owner }) => ({
    owner,
    value: release,
  }));
  return [
    { kind: "set-variable", name: RELEASE_VARIABLE, values },
    ...askInstaller({ ...command, release }, plan),
  ];
}
