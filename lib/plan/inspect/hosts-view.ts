import type { Setting } from "../../installers/settings.ts";
import { hostOwner } from "../../inventory/owners.ts";
import type { Machine, NodeMachine, Resource, Topology } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";
import { ROLES } from "../../topology/roles.ts";
import type { Plan } from "../plan.ts";
import {
  containerizedFields,
  derivedField,
  factField,
  keepingReferences,
  type Scope,
  settingField,
  unlisted,
  variableField,
} from "./fields.ts";
import type { Field, HostsView, Section } from "./model.ts";
import { labelFields, schedulingFields } from "./node-fields.ts";
import { taintFields } from "./taints.ts";

const RESOURCES = new Map<string | undefined, Resource>([
  ["slipway_cpus", "cpus"],
  ["slipway_memory_gb", "memoryGb"],
  ["slipway_disk_gb", "diskGb"],
]);

/** Null where the plan has none of the hosts. */
export function inspectHosts(plan: Plan, names: readonly string[]): HostsView | null {
  const { context, installer } = plan;
  const machines = names.flatMap((name) => context.topology.machines.get(name) ?? []);
  const scope = scopeOf(plan, machines);
  if (!scope) return null;
  const nodes = machines.filter((machine): machine is NodeMachine => machine.node !== null);
  const offered = installer.settings(context).filter((section) => section.scope === "host");
  const taints = offered
    .flatMap(({ settings }) => settings)
    .find(({ input }) => input.kind === "taints");
  const sections: Section[] = [
    { id: "identity", title: "Host", fields: hostFields(scope, machines) },
    ...(nodes.length === machines.length ? nodeSections(plan, scope, nodes, taints) : []),
    ...offered.map(({ id, title, settings }) => ({
      id: `setting ${id}`,
      title,
      folded: true,
      fields: settings
        .filter((setting) => setting !== taints)
        .map((setting) => withHardware(settingField(scope, setting), machines)),
    })),
  ];
  return {
    hosts: machines.map(({ name }) => name),
    roles: ROLES.map((role) => ({
      role,
      title: installer.lanes[role].title,
      members: machines.filter(({ roles }) => roles.includes(role)).length,
      lacking: installer.lanes[role].group === null ? installer.lanes[role].about : null,
    })),
    components: nodes.length > 0 ? componentsOn(context.topology, nodes) : null,
    sections: [...sections, ...variableSections(scope, sections)],
  };
}

function scopeOf({ context }: Plan, machines: readonly Machine[]): Scope | null {
  const [first, ...rest] = machines.flatMap(({ name }) => context.inventory.hosts.get(name) ?? []);
  return first ? { context, subjects: [first, ...rest], cluster: false } : null;
}

function hostFields(scope: Scope, machines: readonly Machine[]): Field[] {
  const [only, other] = machines;
  const zones = new Set<string>();
  for (const { zone } of scope.context.topology.machines.values()) {
    if (zone?.known && !zone.secret) zones.add(zone.value);
  }
  const zone = factField(
    scope,
    {
      id: "zone",
      label: "Zone",
      control: { kind: "text", suggestions: [...zones].sort() },
      binding: { kind: "zone" },
      // A node's zone is one of its labels, whose other faults are not this field's.
      variables: [],
    },
    machines.map((machine) => machine.zone),
  );
  const containerized = containerizedFields(
    scope,
    machines.map((machine) => machine.containerized),
  );
  return [...(only && !other ? identityFields(scope, only) : []), zone, ...containerized];
}

function identityFields(scope: Scope, { name, address, location, roles }: Machine): Field[] {
  const control = { kind: "text" } as const;
  const { file, line } = location;
  const sources = [{ owner: hostOwner(name), file, line, summary: roles.join() }];
  const addressField = factField(
    scope,
    { id: "address", label: "Address", control, binding: { kind: "address" } },
    [address],
  );
  return [
    derivedField({ id: "name", label: "Name", control, binding: { kind: "name" }, sources }, name),
    keepingReferences(scope, addressField, address),
  ];
}

function nodeSections(
  plan: Plan,
  scope: Scope,
  nodes: readonly NodeMachine[],
  taints: Setting | undefined,
): Section[] {
  const scheduling = [
    ...schedulingFields(plan, scope, nodes),
    ...taintFields(scope, nodes, taints),
  ];
  return [
    { id: "scheduling", title: "Scheduling", fields: scheduling },
    { id: "labels", title: "Labels", fields: labelFields(plan, scope, nodes), adds: "label" },
  ];
}

/** Sets the planner's hardware variables against the least that the hosts' roles need. */
function withHardware(field: Field, machines: readonly Machine[]): Field {
  const [variable] = field.variables;
  if (variable === "slipway_os") {
    return { ...field, control: { kind: "text", suggestions: ["rhel", "centos", "atomic"] } };
  }
  const resource = RESOURCES.get(variable);
  if (!resource) return field;
  const wanted = new Set(machines.flatMap(({ minimum }) => minimum?.wanted[resource] ?? []));
  if (wanted.size === 0) return field;
  const below = machines.filter(({ hardware, minimum }) => {
    const fact = hardware[resource];
    return fact?.known && fact.value < (minimum?.wanted[resource] ?? 0);
  }).length;
  const [least, most] = [Math.min(...wanted), Math.max(...wanted)];
  const minimum = least === most ? `${least}` : `${least} to ${most}, by role`;
  const who = machines.length > 1 ? `${below} of ${machines.length} below` : "Below";
  const note = below > 0 ? `${who} the minimum of ${minimum}` : `Minimum ${minimum}`;
  return { ...field, note, short: below > 0 };
}

function componentsOn(topology: Topology, nodes: readonly NodeMachine[]): HostsView["components"] {
  const names = new Set(nodes.map(({ name }) => name));
  return topology.components
    .map((component) => ({
      title: component.title,
      hosts: placementOf(topology, component).fits.filter(({ name }) => names.has(name)).length,
    }))
    .filter(({ hosts }) => hosts > 0);
}

function variableSections(scope: Scope, above: readonly Section[]): Section[] {
  const names = new Set<string>();
  for (const subject of scope.subjects) {
    for (const name of scope.context.inventory.variablesOf(subject).keys()) names.add(name);
  }
  const listed = above.flatMap(({ fields }) => fields);
  const fields = unlisted(names, listed).map((name) => variableField(scope, name));
  const own = fields.filter(({ state }) => state === "own");
  const inherited = fields.filter(({ state }) => state !== "own");
  return [
    { id: "own", title: "Own variables", fields: own, adds: "variable" },
    {
      id: "inherited",
      title: "Inherited variables",
      fields: inherited,
      folded: true,
      hint: "Edit one to override it for the selection.",
    },
  ];
}
