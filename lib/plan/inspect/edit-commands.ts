import { hostOwner } from "../../inventory/owners.ts";
import type { Value } from "../../inventory/value.ts";
import { parseYaml } from "../../inventory/yaml/parse.ts";
import { YamlError } from "../../inventory/yaml/tree.ts";
import type { Command } from "../../topology/command.ts";
import { CommandError } from "../../topology/command-error.ts";
import { type Label, parseLabels } from "../../topology/selector.ts";
import { readTypedValue } from "../typed-value.ts";
import type { Binding, Edit, Target } from "./model.ts";
import { unmask } from "./shown.ts";
import { readTaints } from "./taints.ts";

/** What an edit of a field means. Throws `CommandError` for text that the field cannot take. */
export function editCommands(target: Target, edit: Edit): Command[] {
  const { binding, text } = edit;
  const hosts = target === "cluster" ? [] : target;
  const [host = ""] = hosts;
  const on = text === null ? null : text === "true";
  switch (binding.kind) {
    case "variable":
      return variableCommands(target, binding, edit);
    case "endpoint-address":
      if (text === null) throw new CommandError("Give an address, or choose another endpoint.");
      return [
        { type: "set-endpoint", endpoint: binding.endpoint, kind: binding.form, address: text },
      ];
    case "taints": {
      const place = { target: hosts.map(hostOwner), name: binding.name };
      if (text === null) return [{ type: "unset-variable", ...place }];
      return [{ type: "set-variable", ...place, value: readTaints(text) }];
    }
    case "name":
      if (text === null) throw new CommandError("A host needs a name.");
      return [{ type: "rename", host, name: text }];
    case "address":
      return [{ type: "set-address", host, address: text }];
    case "zone":
      return [{ type: "set-zone", hosts, zone: text }];
    case "pool":
      return [{ type: "assign", hosts, role: "node", pool: text ?? undefined }];
    case "label":
      return [{ type: "set-label", hosts, key: binding.key, value: text }];
    case "schedulable":
      return [{ type: "set-schedulable", hosts, value: on }];
    case "containerized":
      return [{ type: "set-containerized", hosts: target, value: on }];
    case "selector":
      return [{ type: "set-selector", component: binding.component, labels: readSelector(text) }];
    case "replicas":
      return [{ type: "set-replicas", component: binding.component, replicas: readCount(text) }];
  }
}

function variableCommands(
  scope: Target,
  { name, twins = [], echoes = [], literal }: Extract<Binding, { kind: "variable" }>,
  { text, yaml, masks = [] }: Edit,
): Command[] {
  const target = scope === "cluster" ? scope : scope.map(hostOwner);
  const names = [name, ...twins];
  if (text === null) return names.map((each) => ({ type: "unset-variable", target, name: each }));
  const read = yaml ? readYaml : literal ? String : readTypedValue;
  const value = unmask(read(text), masks);
  return names
    .filter((each) => !echoes.includes(each))
    .map((each) => ({ type: "set-variable", target, name: each, value }));
}

function readYaml(text: string): Value {
  try {
    const [value = null, ...more] = parseYaml(text);
    if (more.length > 0) throw new CommandError("Give one YAML document, without a --- line.");
    return value;
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new CommandError(`That is not valid YAML. ${error.message}`);
  }
}

function readSelector(text: string | null): Label[] | null {
  if (text === null) return null;
  const labels = parseLabels(text);
  if (!labels) throw new CommandError("Write labels as key=value, with commas between them.");
  return [...labels];
}

function readCount(text: string | null): number | null {
  if (text === null) return null;
  if (!/^\d{1,6}$/.test(text)) throw new CommandError("Give a whole number.");
  return Number(text);
}
