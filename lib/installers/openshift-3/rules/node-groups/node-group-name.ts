import { groupBy } from "../../../../inventory/group-by.ts";
import { hostOwner } from "../../../../inventory/owners.ts";
import { firstDoubt, namesOf } from "../../../../rules/machines.ts";
import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { sealed } from "../../../../rules/uses.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import type { Command } from "../../../../topology/command.ts";
import { type KnownFact, knownValue, type Origin } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import type { Machine, Topology } from "../../../../topology/model.ts";
import { Variables } from "../../../../topology/variables.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import {
  builtInNodeGroups,
  NODE_GROUP_NAME,
  NODE_GROUPS,
  type NodeGroups,
  nodeGroupsOf,
} from "../../node-groups.ts";
import { hasRoleLabel, type NodeRole } from "../../node-roles.ts";
import { since } from "../../releases.ts";
import { installerFiles, STOPS_AT_ONCE } from "../sources.ts";

export const nodeGroupName: Rule = {
  id: "node-group-name",
  title: "A node has no node group, or one that does not exist",
  why: `From 3.10 a node takes its labels and settings from the group that ${NODE_GROUP_NAME} names. Setting ${NODE_GROUPS} replaces all the built-in groups.`,
  remedy: "Give every node the name of a group, and list the built-in groups that you still use.",
  sources: installerFiles("roles/lib_utils/action_plugins/node_group_checks.py"),
  releases: since("3.10"),
  *check(context): Outcomes {
    const { inventory, cluster, topology } = context;
    const groups = sealed(nodeGroupsOf(cluster));
    // A node with known labels has a group, so only the others need a look.
    const doubtful = checkedNodes(topology).filter(({ node }) => !node?.labels.known);
    const named = doubtful.flatMap(({ name }) => {
      const host = inventory.hosts.get(name);
      const stated = host && new Variables(inventory, host).text(NODE_GROUP_NAME);
      return host ? [{ host, name: stated ? sealed(stated) : null }] : [];
    });
    yield* firstDoubt(named, ({ name }) => name);
    if (!groups.known) yield { undecided: groups.reason };
    const stated = named.filter(({ host, name }) =>
      name ? name.known : !inventory.vaultFor(host),
    );
    for (const [name, nodes] of groupBy(stated, ({ name }) => knownValue(name) ?? "")) {
      const hosts = namesOf(nodes.map(({ host }) => host));
      if (name === "") yield unnamed(context, hosts, knownValue(groups));
      else if (groups.known && groups.value.size > 0 && !groups.value.has(name)) {
        yield undefinedGroup(
          name,
          hosts,
          nodes.flatMap((node) => node.name ?? []),
          groups,
        );
      }
    }
  },
};

/** In a scale-up, the installer looks only at the nodes that join. */
function checkedNodes({ members, nodes }: Topology): readonly Machine[] {
  const joining = members.node.filter((member) => member.joining);
  return joining.length > 0 ? joining.map(({ machine }) => machine) : nodes;
}

function unnamed(
  { topology }: Context,
  hosts: readonly string[],
  groups: NodeGroups | undefined,
): Fault {
  const roleOf = (host: string): NodeRole =>
    topology.machines.get(host)?.roles.includes("master") ? "master" : "compute";
  const choices = [...groupBy(hosts, roleOf)].map(([role, some]) => ({
    some,
    name: [...(groups?.values() ?? [])].find(({ labels }) => labels && hasRoleLabel(labels, role))
      ?.name,
  }));
  const commands = choices.flatMap(({ some, name }) => (name ? [naming(some, name)] : []));
  const names = choices.flatMap(({ name }) => name ?? []);
  return {
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "has", "have")} no ${NODE_GROUP_NAME}.`,
    consequence: STOPS_AT_ONCE,
    hosts,
    variables: [NODE_GROUP_NAME],
    fixes: commands.length === choices.length ? [{ title: `Use ${listOf(names)}`, commands }] : [],
  };
}

function undefinedGroup(
  name: string,
  hosts: readonly string[],
  origins: readonly Origin[],
  groups: KnownFact<NodeGroups>,
): Fault {
  const names = [...groups.value.keys()];
  const builtIn = builtInNodeGroups().get(name);
  const near = builtIn ? undefined : nearest(name, names);
  const fixes = (near ? [near] : names.slice(0, 3)).map(
    (other): Fix => ({ title: `Use ${other}`, commands: [naming(hosts, other)] }),
  );
  if (builtIn) {
    const entries = [...groups.value.values(), builtIn].map(({ entry }) => entry);
    fixes.unshift({
      ...setting(NODE_GROUPS, entries),
      title: `Add the built-in ${name} to ${NODE_GROUPS}`,
    });
  }
  const where = groups.definition
    ? `${NODE_GROUPS}, which replaces the built-in groups`
    : "the built-in groups";
  return {
    subject: name,
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "names", "name")} the node group ${name}, which is not in ${where}.`,
    consequence: STOPS_AT_ONCE,
    origin: origins[0],
    hosts,
    variables: [NODE_GROUPS],
    fixes,
  };
}

function naming(hosts: readonly string[], value: string): Command {
  const target = hosts.map(hostOwner);
  return { type: "set-variable", target, name: NODE_GROUP_NAME, value };
}
