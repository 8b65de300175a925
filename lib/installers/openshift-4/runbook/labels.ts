import { shownValue } from "../../../topology/fact.ts";
import type { NodeMachine } from "../../../topology/model.ts";
import { count } from "../../../topology/wording.ts";
import type { NodeDrift, Step, Transition } from "../../runbook.ts";
import { relabelCommands } from "../../shared/runbook-parts.ts";

type Labelling = Pick<NodeDrift, "host" | "labels">;

/** The labels that the cluster keeps itself. */
const OWN =
  /^(?:kubernetes\.io\/(?:os|arch)|node-role\.kubernetes\.io\/(?:master|control-plane|worker))$/;

/** For nodes that are new, and so have none of the plan's labels. */
export function plannedLabels(nodes: readonly NodeMachine[]): Labelling[] {
  return nodes.map(({ name, node }) => ({
    host: name,
    labels: Array.from(shownValue(node.labels) ?? [], ([key, planned]) => ({
      key,
      installed: null,
      planned,
    })),
  }));
}

export function labelSteps(transition: Transition, nodes: readonly Labelling[]): Step[] {
  const changes = nodes
    .map(({ host, labels }) => ({ host, labels: labels.filter(({ key }) => !OWN.test(key)) }))
    .filter(({ labels }) => labels.length > 0);
  if (changes.length === 0) return [];
  const commands = relabelCommands(["oc"], transition, changes);
  const text = "The installer's files have no place for labels and zones, so set them now.";
  return [{ title: `Label ${count(changes.length, "node")}`, actions: [{ text, commands }] }];
}
