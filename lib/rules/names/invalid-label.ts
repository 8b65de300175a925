import { remember } from "../../inventory/collections.ts";
import { groupBy } from "../../inventory/group-by.ts";
import type { Command } from "../../topology/command.ts";
import type { Fix } from "../../topology/finding.ts";
import { isLabelValue } from "../../topology/label-value.ts";
import type { NodeMachine } from "../../topology/model.ts";
import { listOf } from "../../topology/wording.ts";
import { namesOf } from "../machines.ts";
import type { Outcomes, Some } from "../outcomes.ts";
import type { Fault, Rule } from "../rule.ts";
import { isDnsName } from "./dns-name.ts";

interface BadLabel {
  readonly machine: NodeMachine;
  readonly key: string;
  readonly value: string;
}

export const invalidLabel: Rule = {
  id: "invalid-label",
  title: "A node label is invalid",
  why: "A label's name and value hold at most 63 letters, digits, -, _ and ., and begin and end with a letter or digit. The name may follow a DNS name and a slash.",
  remedy: "Leave out spaces, commas and other signs. A label has one value.",
  sources: ["kubernetes.io/docs/concepts/overview/working-with-objects/labels"],
  *check({ topology }): Outcomes {
    const bad: BadLabel[] = [];
    const validKeys = new Map<string, boolean>();
    for (const machine of topology.nodes) {
      const { labels } = machine.node;
      if (!labels.known || labels.secret) continue;
      labels.value.forEach((value, key) => {
        const valid = remember(validKeys, key, isLabelKey) && (value === "" || isLabelValue(value));
        if (!valid) bad.push({ machine, key, value });
      });
    }
    for (const labels of groupBy(bad, ({ key }) => key).values()) yield describe(labels);
  },
};

export function isLabelKey(key: string): boolean {
  const slash = key.indexOf("/");
  return isLabelValue(key.slice(slash + 1)) && (slash < 0 || isDnsName(key.slice(0, slash)));
}

function describe(labels: Some<BadLabel>): Fault {
  const [{ machine, key, value }] = labels;
  const hosts = namesOf(labels.map((label) => label.machine));
  const part = isLabelKey(key) ? `value "${value}" of the label ${key}` : `label name "${key}"`;
  return {
    subject: key,
    severity: "error",
    message: `The ${part}, on ${listOf(hosts)}, is invalid: only letters and digits, with -, _ or . between them, may occur, 63 at most.`,
    consequence: "The API refuses the label, so the node is not registered or not labelled.",
    origin: machine.node.labels,
    hosts,
    fixes: [tidy(labels)],
  };
}

function tidy(labels: Some<BadLabel>): Fix {
  const [{ key }] = labels;
  const newKey = isLabelKey(key) ? key : tidied(key);
  const hosts = namesOf(labels.map(({ machine }) => machine));
  const remove: Command = { type: "set-label", hosts, key, value: null };
  if (newKey === "") return { title: "Remove the label", commands: [remove] };
  const byValue = groupBy(labels, ({ value }) => tidied(value));
  const set = [...byValue].map(
    ([value, some]): Command => ({
      type: "set-label",
      hosts: namesOf(some.map(({ machine }) => machine)),
      key: newKey,
      value,
    }),
  );
  return {
    title: `Write it as ${listOf([...byValue.keys()].map((value) => `${newKey}=${value}`))}`,
    commands: newKey === key ? set : [remove, ...set],
  };
}

function tidied(text: string): string {
  return (
    text
      .slice(0, 63)
      .match(/[A-Za-z0-9]+(?:[-_.][A-Za-z0-9]+)*/g)
      ?.join("-") ?? ""
  );
}
