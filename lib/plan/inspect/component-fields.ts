import type { Component } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";
import { printSelector } from "../../topology/selector.ts";
import { agree, capitalise, count } from "../../topology/wording.ts";
import { factField, keepingReferences, type Scope } from "./fields.ts";
import type { Field } from "./model.ts";

/** Its selector is one that other components use too, so an edit has to give it its own. */
function isBorrowed({ context }: Scope, component: Component): boolean {
  const name = component.selector.definition?.name;
  if (name === undefined || name === component.selectorVariables[0]) return false;
  return context.topology.components.some(
    (other) => other !== component && other.selectorVariables.includes(name),
  );
}

export function componentFields(scope: Scope, component: Component): Field[] {
  const { id, title, selector, selectorVariables, replicas, optional } = component;
  const { fits, maybe, barred } = placementOf(scope.context.topology, component);
  const lights = fits.map(({ name }) => name);
  const fixed = replicas !== "every-node" && replicas.variable === null;
  const note = [
    `${count(fits.length, "node")} ${agree(fits, "matches", "match")}`,
    maybe.length > 0 && `${maybe.length} more may`,
    barred.length > 0 && `${barred.length} unschedulable or tainted`,
    fixed && replicas.known && `always ${count(replicas.value, "replica")}`,
  ];
  const selectorField = factField(
    scope,
    {
      id: `selector ${id}`,
      label: `${capitalise(title)} selector`,
      control: { kind: "text" },
      binding: selectorVariables.length > 0 ? { kind: "selector", component: id } : null,
      variables: selectorVariables.slice(0, 1),
      example: "Any node",
      leads: true,
      note: note.filter(Boolean).join(" · "),
      short: fits.length + maybe.length === 0 && !optional,
      lights,
    },
    [selector],
    printSelector,
  );
  const fields = [
    isBorrowed(scope, component)
      ? { ...selectorField, state: "inherited" as const, help: `Follows ${selector.variable}.` }
      : keepingReferences(scope, selectorField, selector),
  ];
  if (replicas === "every-node" || fixed) return fields;
  const replicasField = factField(
    scope,
    {
      id: `replicas ${id}`,
      label: `${capitalise(title)} replicas`,
      control: { kind: "number" },
      binding: { kind: "replicas", component: id },
      lights,
    },
    [replicas],
  );
  return [...fields, keepingReferences(scope, replicasField, replicas)];
}
