import type { InventoryEdit, NewMember } from "../inventory/edits.ts";
import type { Definition, Host, Inventory } from "../inventory/model.ts";
import { hostOwner } from "../inventory/owners.ts";
import { toMapping } from "../inventory/value.ts";
import type { CommandOf } from "../topology/command.ts";
import { CommandError } from "../topology/command-error.ts";
import { SPARE_GROUP } from "../topology/roles.ts";
import { requireHost, requireNewName } from "./hosts.ts";
import type { Plan } from "./plan.ts";

export function addHosts({ hosts, like }: CommandOf<"add">, plan: Plan): InventoryEdit[] {
  const seen = new Set<string>();
  for (const { name } of hosts) {
    requireNewName(plan, name);
    if (seen.has(name)) throw new CommandError(`${name} is listed twice.`);
    seen.add(name);
  }
  if (hosts.length === 0) return [];
  if (like === undefined) return [{ kind: "add-members", group: SPARE_GROUP, hosts }];
  const model = requireHost(plan, like);
  return [...copyMentions(model, hosts, plan), ...copyVarsFiles(model, hosts, plan)];
}

/** The winning definitions that the host has of its own, in the order that they are written. */
export function ownWinners(inventory: Inventory, host: Host): Definition[] {
  return [...inventory.variablesOf(host).values()]
    .filter(({ owner }) => owner.kind === "host")
    .sort((a, b) => a.location.from - b.location.from);
}

function copyMentions(model: Host, hosts: readonly NewMember[], plan: Plan): InventoryEdit[] {
  const { inventory, installer } = plan;
  const inline = ownWinners(inventory, model).filter(({ location }) =>
    inventory.files.sources.includes(location.file),
  );
  const home = homeOf(inventory, model, inline[0]);
  const withVariables = hosts.map(({ name, variables = {} }) => {
    const copied = inline
      .filter(
        (one) =>
          Object.hasOwn(variables, one.name) || !installer.perHostVariables.includes(one.name),
      )
      .map((one) => [one.name, one.value] as const);
    return { name, variables: toMapping([...copied, ...Object.entries(variables)]) };
  });
  const bare = hosts.map(({ name }) => ({ name }));
  return model.groups.map((group) => ({
    kind: "add-members",
    group: group.name,
    hosts: group.name === home ? withVariables : bare,
    after: model.name,
  }));
}

/** The group under which the host's variables are written: its last mention before them. */
function homeOf(
  inventory: Inventory,
  host: Host,
  first: Definition | undefined,
): string | undefined {
  const mentions = host.groups.flatMap(({ name }) => {
    const at = inventory.mention(host, name);
    const precedes =
      at && first && at.file === first.location.file && at.from <= first.location.from;
    return precedes ? [{ name, from: at.from }] : [];
  });
  return mentions.sort((a, b) => b.from - a.from)[0]?.name ?? host.groups.at(-1)?.name;
}

/** `host_vars` are copied as files, so that a secret kept there does not move into the inventory. */
function copyVarsFiles(model: Host, hosts: readonly NewMember[], plan: Plan): InventoryEdit[] {
  const { inventory, installer } = plan;
  const stored = ownWinners(inventory, model).filter(
    ({ location }) => !inventory.files.sources.includes(location.file),
  );
  const copies = [...new Set(stored.map(({ location }) => location.file))].flatMap((file) =>
    hosts.map(
      ({ name }): InventoryEdit => ({
        kind: "write-file",
        file: file.replace(`host_vars/${model.name}`, () => `host_vars/${name}`),
        text: inventory.files.texts.get(file) ?? "",
      }),
    ),
  );
  const overrides = stored.flatMap(({ name }): InventoryEdit[] => {
    const values = hosts.flatMap((host) => {
      const value =
        host.variables && Object.hasOwn(host.variables, name) ? host.variables[name] : undefined;
      return value === undefined ? [] : [{ owner: hostOwner(host.name), value }];
    });
    const perHost = installer.perHostVariables.includes(name);
    const owners = perHost ? hosts.map((host) => hostOwner(host.name)) : [];
    return [
      { kind: "unset-variable", name, owners },
      { kind: "set-variable", name, values },
    ];
  });
  return [...copies, ...overrides];
}
