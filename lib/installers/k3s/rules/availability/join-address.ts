import type { Host } from "../../../../inventory/model.ts";
import { hasPlaceholder } from "../../../../rules/access/placeholder.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { shown, usesOf } from "../../../../rules/uses.ts";
import { asking, rewrite, setting } from "../../../../rules/variable-fixes.ts";
import { isAddress } from "../../../../topology/address.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { machinesIn } from "../../../../topology/members.ts";
import { asText, Variables } from "../../../../topology/variables.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { dialectOf, endpointVariable, isCollection } from "../../dialect.ts";
import {
  API_PORT,
  answersAt,
  apiPorts,
  firstOf,
  isLoopback,
  LISTEN_PORT,
  machineAtEndpoint,
  pickedBy,
  statedEndpoint,
} from "../../endpoints.ts";
import { CLUSTER, groupsOf, membersOfCluster } from "../../groups.ts";
import { AGENT_TASKS, playbookFiles, SERVER_TASKS } from "../sources.ts";

const CANNOT_JOIN = "Nothing answers there when hosts come to join, and the playbook fails.";

export const joinAddress: Rule = {
  id: "join-address",
  title: "Hosts cannot join at the API endpoint",
  why: "Every host but the first server joins at https://api_endpoint:api_port, so that must lead to the first server from the start. api_port does not change the port that k3s listens on.",
  remedy: "Give the bare name or address of the first server, or of a balancer in front of it.",
  sources: playbookFiles(SERVER_TASKS, AGENT_TASKS),
  *check(context): Outcomes {
    if (dialectOf(context.inventory) === "other") return;
    yield* malformed(context);
    if (context.topology.api.kind === "vip" || context.topology.members.master.length === 0) return;
    const fault = emptyPick(context) ?? atAgent(context) ?? atItself(context);
    if (fault) yield fault;
    yield* wrongPort(context);
  },
};

function* malformed(context: Context): Outcomes {
  const name = endpointVariable(context.inventory);
  for (const use of usesOf(context, name)) {
    if (!use.known) continue;
    const text = asText(use.value) ?? "";
    if (isBare(text) || hasPlaceholder(text)) continue;
    const bare = text.trim().replace(/^\w+:\/\/|(?::\d+)?\/.*$|:\d+$/g, "");
    yield {
      subject: "form",
      severity: "error",
      message: `${name} is ${shown(use)}, where a bare name or address belongs.`,
      consequence: "The playbook adds https:// and the port itself, so no host finds the API.",
      origin: use,
      fixes: [
        isBare(bare) && !use.secret
          ? rewrite([use], name, bare)
          : asking([use], name, "api.example.com"),
      ],
    };
  }
}

function isBare(text: string): boolean {
  return /^[\w.-]+$/.test(text) || isAddress(text.replace(/^\[(.*)\]$/, "$1"));
}

function atFirstServer({ inventory, topology }: Context): Fix[] {
  const name = endpointVariable(inventory);
  const owners = (inventory.definitions.get(name) ?? []).map(({ owner }) => owner);
  const value = firstOf(groupsOf(inventory).master);
  return [
    {
      title: `Join at ${topology.members.master[0]?.machine.name}, the first server`,
      commands: [{ type: "set-variable", target: owners, name, value }],
    },
  ];
}

function failure(context: Context, message: string, hosts: readonly string[]): Fault {
  return {
    subject: "target",
    severity: "error",
    message,
    consequence: CANNOT_JOIN,
    origin: statedEndpoint(context.inventory) ?? undefined,
    hosts,
    variables: [endpointVariable(context.inventory)],
    fixes: atFirstServer(context),
  };
}

function emptyPick(context: Context): Fault | null {
  const { inventory } = context;
  const pick = pickedBy(statedEndpoint(inventory));
  if (!pick || inventory.members(pick.group)[pick.index]) return null;
  if (context.topology.unseen.length > 0) return null;
  const message = `${endpointVariable(inventory)} picks a host of the group ${pick.group}, which has ${pick.index === 0 ? "none" : "too few"}.`;
  return {
    ...failure(context, message, []),
    consequence: "The install stops at an undefined variable.",
    groups: [pick.group],
  };
}

function atAgent(context: Context): Fault | null {
  const { inventory, topology } = context;
  const agents = machinesIn(topology, "node").filter(({ roles }) => !roles.includes("master"));
  const agent = machineAtEndpoint(inventory, agents);
  if (!agent || topology.api.kind !== "outside" || mayRunBalancer(context, agent.name)) return null;
  return failure(context, `${endpointVariable(inventory)} leads to ${agent.name}, an agent.`, [
    agent.name,
  ]);
}

/** By a port of its own, or a group such as haproxy. */
function mayRunBalancer({ inventory, topology }: Context, name: string): boolean {
  const groups = inventory.hosts.get(name)?.groups ?? [];
  return (
    topology.api.ports[0]?.backendPort !== undefined ||
    groups.some((group) => /proxy|balancer|nginx|(?:^|_)lbs?$/.test(group.name))
  );
}

/** A host that is to join cannot do so through itself. */
function atItself(context: Context): Fault | null {
  const { inventory, topology } = context;
  const name = endpointVariable(inventory);
  // With a database of their own, or with the playbooks of 2023, servers join through no one.
  const serversJoin = isCollection(inventory) && topology.datastore.kind !== "external";
  const picked = machineAtEndpoint(inventory, topology.api.hosts);
  const ownPort = topology.api.ports[0]?.backendPort !== undefined;
  const joinsItself = (host: Host): boolean => {
    const machine = topology.machines.get(host.name);
    if (!machine || (machine.roles.includes("master") && !serversJoin)) return false;
    const stated = new Variables(inventory, host).text(name);
    const place = knownValue(stated);
    if (place === undefined) return machine === picked && pickedBy(stated) !== null;
    if (isLoopback(place)) return !ownPort;
    return answersAt(inventory, machine, place) && !mayRunBalancer(context, host.name);
  };
  const hosts = namesOf(membersOfCluster(inventory).slice(1).filter(joinsItself));
  if (hosts.length === 0) return null;
  const message = `${listOf(hosts)} ${agree(hosts, "is", "are")} to join the cluster, but ${name} leads ${agree(hosts, "it to itself", "each to itself")}.`;
  return { ...failure(context, message, hosts), groups: [CLUSTER] };
}

function* wrongPort({ inventory, topology }: Context): Outcomes {
  const { front, own } = apiPorts(inventory);
  const server = machineAtEndpoint(inventory, topology.api.hosts);
  if (!server || !isCollection(inventory) || !front.known || !own.known) return;
  if (front.value === own.value || Number.isNaN(own.value)) return;
  yield {
    subject: "port",
    severity: "error",
    message: `Hosts join ${server.name} at port ${shown(front)}, but k3s listens on ${shown(own)}.`,
    consequence: CANNOT_JOIN,
    origin: front.definition ? front : own,
    variables: [API_PORT, LISTEN_PORT],
    fixes: [front.definition ? setting(LISTEN_PORT, front.value) : setting(API_PORT, own.value)],
  };
}
