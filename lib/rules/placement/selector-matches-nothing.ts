import { groupBy } from "../../inventory/group-by.ts";
import { printLabels, printSelector } from "../../topology/selector.ts";
import { nearestLabels, whyNot } from "../../topology/why-not.ts";
import { capitalise, listOf } from "../../topology/wording.ts";
import { namesOf } from "../machines.ts";
import type { Outcomes, Some } from "../outcomes.ts";
import type { Context, Fault, Rule } from "../rule.ts";
import {
  judgePlacement,
  labelNodes,
  makeSchedulable,
  mayBeOverridden,
  selectNearest,
  titlesOf,
  type Unplaced,
  variablesBehind,
} from "./unplaced.ts";

/** `isExplained` tells the components whose cause an installer's own rule reports. */
export function selectorMatchesNothing(
  isExplained: (context: Context, unplaced: Unplaced) => boolean = () => false,
): Rule {
  return {
    id: "selector-matches-nothing",
    title: "A selector matches no node",
    why: "A component runs only on schedulable nodes that have every label of its selector. No installer checks that at the start, and most selectors are defaults that the inventory never mentions.",
    remedy: "Give a schedulable node the labels, or select labels that a node has.",
    sources: [
      "openshift/openshift-ansible: roles/openshift_hosted/defaults/main.yml",
      "openshift/openshift-ansible: roles/openshift_control_plane/tasks/ensure_nodes_matching_selector.yml",
    ],
    *check(context): Outcomes {
      const unplaced: Unplaced[] = [];
      for (const component of context.topology.components) {
        if (component.kind === "workloads") continue;
        const verdict = judgePlacement(context, component);
        if (verdict && "undecided" in verdict) yield verdict;
        else if (verdict && !isExplained(context, verdict)) unplaced.push(verdict);
      }
      for (const alike of groupBy(unplaced, ({ selector }) => printSelector(selector)).values()) {
        yield describe(context, alike);
      }
    },
  };
}

function describe(context: Context, unplaced: Some<Unplaced>): Fault {
  const { topology } = context;
  const [first] = unplaced;
  const { component, selector, barred } = first;
  const components = unplaced.map((one) => one.component);
  const fatal = components.some((one) => !one.optional && !mayBeOverridden(context, one));
  const near = barred.length === 0 ? nearestLabels(topology, component, selector) : undefined;
  const hint = near ? ` The nearest is ${printLabels(near)}.` : "";
  return {
    subject: component.id,
    severity: fatal ? "error" : "warning",
    message: `No node can run ${titlesOf(components)}: ${whyNot(topology, component, selector)}.${hint}`,
    consequence: consequenceOf(unplaced),
    origin: (components.find((one) => one.selector.definition) ?? component).selector,
    hosts: namesOf(barred),
    groups: barred.length > 0 || !context.roleGroups.node ? [] : [context.roleGroups.node],
    variables: variablesBehind(topology, unplaced),
    fixes: [
      ...makeSchedulable(barred),
      ...selectNearest(topology, unplaced),
      ...labelNodes(topology, first),
    ],
  };
}

function consequenceOf(unplaced: Some<Unplaced>): string {
  const outcomes = groupBy(unplaced, ({ component }) => component.whenUnplaced);
  if (outcomes.size === 1) return unplaced[0].component.whenUnplaced;
  return Array.from(outcomes, ([outcome, alike]) => {
    const titles = listOf(alike.map(({ component }) => component.title));
    return `${capitalise(titles)}: ${outcome}`;
  }).join("\n");
}
