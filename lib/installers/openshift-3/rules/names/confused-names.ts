import { clusterMachines, namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { asking } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { listOf } from "../../../../topology/wording.ts";
import { CLUSTER_HOSTNAME, SUBDOMAIN } from "../../endpoints.ts";

export const confusedNames: Rule = {
  id: "confused-names",
  title: "A name seems to stand for the wrong machine",
  why: "Ansible takes a short name and a full one for two hosts. The cluster hostname has to lead to the masters. A wildcard for routes that lies in the nodes' own domain is on every pod's search path.",
  remedy:
    "Spell each host one way, point the cluster hostname at the balancer, and give routes a subdomain of their own.",
  sources: [
    "openshift/openshift-ansible: inventory/hosts.example",
    "github.com/openshift/openshift-ansible/issues/433",
    "github.com/openshift/origin/issues/16992",
  ],
  releaseBlind: true,
  *check(context): Outcomes {
    yield* listedTwoWays(context);
    yield* apiAtAnotherHost(context);
    yield* wildcardOverNodes(context);
  },
};

function* listedTwoWays({ topology }: Context): Outcomes {
  // The hosts of an outside GlusterFS cluster have no role, and names of their own.
  const machines = clusterMachines(topology).filter(({ roles }) => roles.length > 0);
  const short = new Set(namesOf(machines.filter(({ name }) => !name.includes("."))));
  if (short.size === 0) return;
  const hosts = machines.flatMap(({ name, address }) => {
    const first = name.slice(0, Math.max(name.indexOf("."), 0));
    // Stated addresses tell whether they are one machine, and have a rule of their own.
    const told = address && topology.machines.get(first)?.address;
    return short.has(first) && !told ? [first, name] : [];
  });
  if (hosts.length === 0) return;
  yield {
    subject: "short",
    severity: "warning",
    message: `${listOf(hosts, 4)} seem to be the same machines, under short and full names.`,
    consequence:
      "Each is set up twice, with other variables and certificates, and neither name has all its roles.",
    hosts,
  };
}

function* apiAtAnotherHost({ topology: { api, machines, members, spare } }: Context): Outcomes {
  const named = api.hostname && machines.get(knownValue(api.hostname) ?? "");
  if (!named || !api.hostname || spare.includes(named)) return;
  if (named.roles.includes("master") || named.roles.includes("lb")) return;
  yield {
    subject: CLUSTER_HOSTNAME,
    severity: "warning",
    message: `${CLUSTER_HOSTNAME} names ${named.name}, which is neither a master nor an lb host.`,
    consequence: "Unless you run a balancer there yourself, nodes never reach the API.",
    origin: api.hostname,
    hosts: [named.name],
    fixes: [
      asking([api.hostname], CLUSTER_HOSTNAME, members.lb[0]?.machine.name ?? "api.example.com"),
    ],
  };
}

function* wildcardOverNodes({ cluster, topology }: Context): Outcomes {
  const subdomain = cluster.text(SUBDOMAIN);
  if (!subdomain?.known || subdomain.secret || subdomain.value === "") return;
  const suffix = `.${subdomain.value}`;
  const inside = topology.nodes.filter(({ hostname }) => {
    const name = knownValue(hostname);
    return name?.endsWith(suffix) && name.indexOf(".") === name.length - suffix.length;
  });
  if (inside.length === 0) return;
  const hosts = namesOf(inside);
  yield {
    subject: SUBDOMAIN,
    severity: "warning",
    message: `${SUBDOMAIN} is ${subdomain.value}, which is also the domain of ${listOf(hosts)}.`,
    consequence:
      "Pods search that domain first, so its wildcard sends their requests for outside names to the router.",
    origin: subdomain,
    hosts,
    fixes: [asking([subdomain], SUBDOMAIN, `apps${suffix}`)],
  };
}
