import { groupBy } from "../../inventory/group-by.ts";
import { hostOwner } from "../../inventory/owners.ts";
import type { Command } from "../../topology/command.ts";
import type { Fix } from "../../topology/finding.ts";
import type { Machine } from "../../topology/model.ts";
import { agree, listOf } from "../../topology/wording.ts";
import { namesOf } from "../machines.ts";
import type { Outcomes, Some } from "../outcomes.ts";
import type { Context, Fault, Rule } from "../rule.ts";
import { isDnsName, toDnsName } from "./dns-name.ts";

/** How an installer names a node. */
export interface NodeNaming {
  /** With no override: the inventory name, or the machine's own, which that name only suggests. */
  readonly from: "inventory" | "machine";
  readonly lowerCases: boolean;
}

/** The name also becomes the value of the label kubernetes.io/hostname. */
const LONGEST = 63;

const FLAWS = {
  length: `is longer than ${LONGEST} characters`,
  characters: "is not a DNS name: only lower-case letters, digits, - and . may occur",
} as const;

type Flaw = keyof typeof FLAWS;

export function invalidNodeName(naming: NodeNaming): Rule {
  return {
    id: "invalid-node-name",
    title: "A node's name is invalid or too long",
    why: `A node's name must be a DNS name, and fit in a label value of ${LONGEST} characters. The API refuses any other.`,
    remedy: "Rename the host, with hyphens in place of underscores.",
    sources: [
      "kubernetes.io/docs/concepts/overview/working-with-objects/names",
      "github.com/openshift/openshift-ansible/pull/5100",
    ],
    *check(context): Outcomes {
      const flawed = context.topology.nodes.filter(
        (machine) => flawOf(machine, naming) && !isAlias(context, machine, naming),
      );
      const certain = ({ hostname }: Machine): boolean =>
        naming.from === "inventory" || hostname.definition !== null;
      for (const [flaw, machines] of groupBy(flawed, (machine) => flawOf(machine, naming))) {
        if (!flaw) continue;
        for (const [sure, some] of groupBy(machines, certain)) yield describe(flaw, some, sure);
      }
    },
  };
}

function flawOf({ hostname }: Machine, { lowerCases }: NodeNaming): Flaw | undefined {
  if (!hostname.known || hostname.value === "") return undefined;
  if (hostname.value.length > LONGEST) return "length";
  return isDnsName(lowerCases ? hostname.value.toLowerCase() : hostname.value)
    ? undefined
    : "characters";
}

/** An inventory name that Ansible does not connect to says nothing of the machine's own. */
function isAlias({ inventory }: Context, machine: Machine, naming: NodeNaming): boolean {
  const host = inventory.hosts.get(machine.name);
  if (!host || naming.from === "inventory" || machine.hostname.definition) return false;
  return ["ansible_host", "ansible_ssh_host"].some((name) => inventory.lookup(host, name));
}

function describe(flaw: Flaw, machines: Some<Machine>, certain: boolean): Fault {
  const hosts = namesOf(machines);
  const [{ name, hostname }] = machines;
  const differs =
    hosts.length === 1 && hostname.known && !hostname.secret && hostname.value !== name;
  return {
    subject: certain ? flaw : `${flaw}-assumed`,
    severity: certain ? "error" : "warning",
    message: `The node name of ${listOf(hosts)}${differs ? `, ${hostname.value},` : ""} ${FLAWS[flaw]}.`,
    consequence: certain
      ? `The API refuses to register ${agree(hosts, "the node", "these nodes")}, and the install fails.`
      : "If the machine calls itself by its inventory name, the API refuses to register it.",
    origin: hostname.definition ? hostname : undefined,
    hosts,
    fixes: rename(machines),
  };
}

function rename(machines: Some<Machine>): Fix[] {
  const commands: Command[] = [];
  const names: string[] = [];
  for (const { name: host, hostname } of machines) {
    if (!hostname.known || hostname.secret) return [];
    const valid = toDnsName(hostname.value);
    const name = valid.length > LONGEST ? valid.slice(0, valid.indexOf(".")) : valid;
    if (name === "" || name.length > LONGEST) return [];
    const target = [hostOwner(host)];
    names.push(name);
    commands.push(
      hostname.definition
        ? { type: "set-variable", target, name: hostname.definition.name, value: name }
        : { type: "rename", host, name },
    );
  }
  const [suggestion = ""] = names;
  const ask = names.length === 1 ? { label: "Node name", suggestion } : undefined;
  return [{ title: `Use ${listOf(names)}`, commands, ask }];
}
