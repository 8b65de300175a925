import type { Host } from "../../../../inventory/model.ts";
import { ansibleBool, type Value } from "../../../../inventory/value.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { sealed } from "../../../../rules/uses.ts";
import { byDefault, type Fact } from "../../../../topology/fact.ts";
import { namesIn } from "../../../../topology/members.ts";
import type { Role } from "../../../../topology/roles.ts";
import { asText, Variables } from "../../../../topology/variables.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { API_PORT } from "../../endpoints.ts";
import { atLeast, since } from "../../releases.ts";
import { OPENSHIFT_SDN, PLUGIN_NAME, USUAL_PLUGIN } from "../networks/plugins.ts";
import { installerFiles } from "../sources.ts";

/** A variable that hosts of these roles each read for themselves, and must agree on. */
type Shared = readonly [name: string, usual: Value, roles: readonly Role[], consequence: string];

const RIVAL_NETWORKS = "Nodes and masters set up different networks, so those nodes do not start.";

const SHARED: readonly Shared[] = [
  [
    API_PORT,
    8443,
    ["master", "lb"],
    "The API is looked for on a port where nothing answers, and the install times out.",
  ],
  [PLUGIN_NAME, USUAL_PLUGIN, ["master", "node"], RIVAL_NETWORKS],
  [OPENSHIFT_SDN, true, ["master", "node"], RIVAL_NETWORKS],
];

export const unevenSetting: Rule = {
  id: "uneven-setting",
  title: "A setting of the whole cluster reaches only some hosts",
  why: "Each host reads the API's port and the network plugin from its own variables. Set on the masters alone, they leave the load balancer or the nodes with the default.",
  remedy: "Set the variable once, on OSEv3.",
  sources: installerFiles(
    "playbooks/openshift-loadbalancer/private/config.yml",
    "roles/openshift_node/templates/node.yaml.v1.j2",
  ),
  releases: since("3.3"),
  *check(context): Outcomes {
    const { inventory, clusterGroup, topology } = context;
    for (const shared of SHARED) {
      const [name] = shared;
      // From 3.10 the first master writes the network settings of every node.
      if (name !== API_PORT && atLeast(topology.release, "3.10")) continue;
      const definitions = inventory.definitions.get(name) ?? [];
      if (definitions.every(({ owner }) => [clusterGroup, "all"].includes(owner.name))) continue;
      yield* disagreement(context, shared);
    }
  },
};

function* disagreement(context: Context, [name, usual, roles, consequence]: Shared): Outcomes {
  const { inventory, topology, cluster, clusterGroup } = context;
  const read = (variables: Variables): Fact<Value> =>
    sealed(variables.value(name) ?? byDefault(usual, name));
  const gist = (value: Value): unknown =>
    typeof usual === "boolean" ? ansibleBool(value) : asText(value);
  const lead = read(cluster);
  if (!lead.known) return yield { undecided: lead.reason };
  const names = new Set(roles.flatMap((role) => namesIn(topology, role)));
  const odd: [Host, Fact<Value>][] = [];
  for (const host of inventory.members(clusterGroup)) {
    if (!names.has(host.name) || inventory.vaultFor(host)) continue;
    const own = read(new Variables(inventory, host));
    if (own.known && gist(own.value) !== gist(lead.value)) odd.push([host, own]);
  }
  if (odd.length === 0) return;
  const hosts = namesOf(odd.map(([host]) => host));
  const stated = [lead, ...odd.map(([, own]) => own)].filter(({ definition }) => definition);
  yield {
    subject: name,
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "gets", "get")} another ${name} than the first master.`,
    consequence,
    origin: stated[0],
    hosts,
    fixes: [
      {
        title: `Set the first master's value on ${clusterGroup}`,
        commands: [
          { type: "unset-variable", target: "everywhere", name },
          {
            type: "set-variable",
            target: [{ kind: "group", name: clusterGroup }],
            name,
            value: lead.definition?.value ?? usual,
          },
        ],
      },
    ],
  };
}
