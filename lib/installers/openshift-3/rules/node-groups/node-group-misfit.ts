import { groupBy } from "../../../../inventory/group-by.ts";
import { hostOwner } from "../../../../inventory/owners.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { knownUsesOf, readersOf } from "../../../../rules/uses.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { NodeMachine } from "../../../../topology/model.ts";
import { asText, Variables } from "../../../../topology/variables.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { editsKubelet, NODE_GROUP_NAME, nodeGroupsOf } from "../../node-groups.ts";
import { hasRoleLabel, roleKey } from "../../node-roles.ts";
import { since } from "../../releases.ts";
import { catalogEnabled } from "../../switches.ts";
import { installerFiles } from "../sources.ts";

const CRIO = "openshift_use_crio";
const CRIO_ONLY = "openshift_use_crio_only";

export const nodeGroupMisfit: Rule = {
  id: "node-group-misfit",
  title: "A node's group does not suit the host",
  why: "The node group alone gives a node its role label and its container runtime. The installer compares neither with the host's own groups and switches.",
  remedy: `Give masters, and only masters, a group with the master role. Use the -crio groups together with ${CRIO}.`,
  sources: installerFiles(
    "roles/openshift_facts/defaults/main.yml",
    "roles/openshift_service_catalog/templates/api_server.j2",
    "playbooks/container-runtime/private/config.yml",
  ),
  releases: since("3.10"),
  *check(context): Outcomes {
    yield* masterLabels(context);
    yield* runtimes(context);
  },
};

function* masterLabels({ topology, cluster, release }: Context): Outcomes {
  const labelled = ({ node }: NodeMachine): boolean | undefined =>
    node.labels.known ? hasRoleLabel(node.labels.value, "master") : undefined;
  const isMaster = ({ roles }: NodeMachine): boolean => roles.includes("master");
  const bearers = topology.nodes.filter(labelled);
  // Where no node or no master has the label, the components that need it are reported.
  if (bearers.length === 0 || !topology.nodes.some(isMaster)) return;
  const label = roleKey("master");
  const impostors = bearers.filter((one) => !isMaster(one));
  if (impostors.length > 0) {
    yield {
      ...misfit("not-master", impostors, `gives ${label} to a host that is not in masters`),
      severity: knownValue(catalogEnabled(cluster, release)) ? "error" : "warning",
      consequence:
        "Pods that need a master's certificates, such as the service catalog's, are sent there and never start.",
    };
  }
  const bare = topology.nodes.filter((one) => isMaster(one) && labelled(one) === false);
  if (bare.length === 0) return;
  yield {
    ...misfit("master", bare, `gives a master no ${label}`),
    severity: "warning",
    consequence: "The consoles and the service catalog do not run there, and other pods may.",
  };
}

function misfit(
  subject: string,
  machines: readonly NodeMachine[],
  problem: string,
): Omit<Fault, "severity" | "consequence"> {
  const hosts = namesOf(machines);
  const message = `The node group of ${listOf(hosts)} ${problem}.`;
  return { subject, message, origin: machines[0]?.node.labels, hosts };
}

function* runtimes(context: Context): Outcomes {
  const { cluster, inventory, topology } = context;
  const groups = knownValue(nodeGroupsOf(cluster));
  const remote = (name: string): boolean | undefined => {
    const entry = groups?.get(name)?.entry;
    if (!entry || asText(entry.edits)?.includes("{{")) return undefined;
    return editsKubelet(entry, "container-runtime");
  };
  const mayUse = [...(groups?.keys() ?? [])].filter(remote);
  const named = inventory.definitions.get(NODE_GROUP_NAME) ?? [];
  const mayClash =
    inventory.definitions.has(CRIO_ONLY) ||
    named.some(({ value }) => mayUse.includes(String(value)));
  if (!mayClash) return;
  const clashes = knownUsesOf(context, NODE_GROUP_NAME).flatMap(({ definition, value }) => {
    const wantsCrio = remote(asText(value) ?? "");
    if (wantsCrio === undefined) return [];
    return readersOf(context, definition).flatMap((host) => {
      const node = topology.machines.get(host.name)?.node;
      const fact = new Variables(inventory, host).flag(wantsCrio ? CRIO : CRIO_ONLY, false);
      const lacks = fact.known && fact.value !== wantsCrio && !inventory.vaultFor(host);
      return node && lacks ? [{ host: host.name, wantsCrio, origin: node.labels }] : [];
    });
  });
  for (const [wantsCrio, some] of groupBy(clashes, ({ wantsCrio }) => wantsCrio)) {
    const hosts = some.map(({ host }) => host);
    const name = wantsCrio ? CRIO : CRIO_ONLY;
    const target = hosts.map(hostOwner);
    yield {
      subject: name,
      severity: "error",
      message: `${listOf(hosts)} ${agree(hosts, "is", "are")} in a node group for ${wantsCrio ? "CRI-O" : "Docker"}, but ${name} is ${wantsCrio ? "off" : "on"}.`,
      consequence: "The kubelet finds no container runtime, and the node never becomes ready.",
      origin: some[0].origin,
      hosts,
      variables: [name, CRIO],
      fixes: [
        {
          title: `Switch ${name} ${wantsCrio ? "on" : "off"} there`,
          commands: [{ type: "set-variable", target, name, value: wantsCrio }],
        },
      ],
    };
  }
}
