import type { InventoryEdit } from "../../../inventory/edits.ts";
import { isList, isMapping, toMapping, type Value } from "../../../inventory/value.ts";
import type { Context } from "../../../rules/rule.ts";
import type { CommandOf } from "../../../topology/command.ts";
import { CommandError } from "../../../topology/command-error.ts";
import type { Component } from "../../../topology/model.ts";
import { printLabels } from "../../../topology/selector.ts";
import { setClusterVariable } from "../../cluster-variable.ts";
import { requireComponent } from "../../shared/component.ts";
import { requireLabel } from "../../shared/kubernetes.ts";
import { writeAll } from "../../shared/write-all.ts";
import { ROUTERS } from "../components/hosted.ts";
import { takesText } from "../components/spec.ts";

export function setSelector(
  { component: id, labels }: CommandOf<"set-selector">,
  context: Context,
): InventoryEdit[] {
  const component = requireComponent(context, id);
  const [own] = component.selectorVariables;
  if (own === undefined) {
    throw new CommandError(
      `The selector of the ${component.title} is fixed in ${context.release}.`,
    );
  }
  for (const [key, value] of labels ?? []) requireLabel(key, value);
  if (own === ROUTERS)
    return setInShard(context, component, "selector", labels && printLabels(labels));
  if (labels)
    return writeAll(context, { [own]: takesText(own) ? printLabels(labels) : toMapping(labels) });
  // The infra selector, which comes last, is shared with other components.
  return component.selectorVariables
    .filter((name) => !name.includes("infra_selector"))
    .flatMap((name) => writeAll(context, { [name]: null }));
}

export function setReplicas(
  { component: id, replicas }: CommandOf<"set-replicas">,
  context: Context,
): InventoryEdit[] {
  const component = requireComponent(context, id);
  const variable = component.replicas === "every-node" ? null : component.replicas.variable;
  if (variable === null) {
    throw new CommandError(`The installer decides how many pods the ${component.title} has.`);
  }
  // A shard cannot do without its count.
  if (variable === ROUTERS) return setInShard(context, component, "replicas", replicas ?? 1);
  return writeAll(context, { [variable]: replicas });
}

function setInShard(
  context: Context,
  shard: Component,
  key: string,
  value: Value,
): InventoryEdit[] {
  const list = context.cluster.value(ROUTERS)?.definition?.value;
  if (!isList(list)) throw new CommandError(`Edit ${ROUTERS} in the text: it is not a plain list.`);
  const index = context.topology.components.filter(({ kind }) => kind === "router").indexOf(shard);
  const changed = list.map((entry, at) => {
    if (at !== index || !isMapping(entry)) return entry;
    const fields = Object.entries({ ...entry, [key]: value });
    return toMapping(fields.filter(([name]) => name !== key || value !== null));
  });
  return setClusterVariable(context, ROUTERS, changed);
}
