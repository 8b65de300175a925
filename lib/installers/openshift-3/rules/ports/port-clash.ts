import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { type KnownFact, known, knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { machinesIn } from "../../../../topology/members.ts";
import type { Machine, Topology } from "../../../../topology/model.ts";
import { placementOf } from "../../../../topology/placement.ts";
import type { Role } from "../../../../topology/roles.ts";
import { listOf } from "../../../../topology/wording.ts";
import { API_PORT } from "../../endpoints.ts";
import { boundPorts, FRONTENDS } from "../../haproxy.ts";
import { installerFiles } from "../sources.ts";
import { apiPortOf, movingApiPort } from "./api-port.ts";

/** What else listens on the hosts that carry the API, by the role that brings it. */
const FIXED_PORTS: readonly (readonly [port: number, role: Role, holder: string])[] = [
  [22, "master", "SSH"],
  [53, "node", "dnsmasq"],
  [2379, "etcd", "etcd"],
  [2380, "etcd", "etcd"],
  [8053, "master", "the cluster's DNS"],
  [8444, "master", "the controllers"],
  [9000, "lb", "HAProxy's statistics page"],
  [10250, "node", "the kubelet"],
];

export const portClash: Rule = {
  id: "port-clash",
  title: "Two services want one port on a host",
  why: "The API, HAProxy and the routers all listen on the host's own addresses. Routers take 80 and 443, so an API on 443 cannot share a host with one.",
  remedy:
    "Keep the API on 8443, or run the routers on hosts that are neither masters nor load balancers.",
  sources: installerFiles(
    "roles/openshift_hosted/defaults/main.yml",
    "roles/openshift_loadbalancer/templates/haproxy.cfg.j2",
  ),
  *check(context): Outcomes {
    const { topology } = context;
    const port = apiPortOf(context);
    if (!port.known) return yield { undecided: port.reason };
    const balancers = machinesIn(topology, "lb");
    const carriers = [...new Set([...machinesIn(topology, "master"), ...balancers])];
    yield* withFixedPorts(port, carriers);
    const away = port.value === 8443 ? [] : [movingApiPort(8443)];
    yield* withRouters(topology, { port, holder: "the API", machines: carriers, fixes: away });
    const frontends = context.cluster.list(FRONTENDS);
    if (!frontends?.known) return;
    const bound = new Set(frontends.value.flatMap(boundPorts));
    const [clashing] = topology.components.flatMap(({ hostPorts }) =>
      hostPorts.filter((one) => bound.has(one)),
    );
    if (clashing === undefined) return;
    yield* withRouters(topology, {
      port: known(clashing, frontends),
      holder: "HAProxy",
      machines: balancers,
      fixes: [],
    });
  },
};

function* withFixedPorts(port: KnownFact<number>, carriers: readonly Machine[]): Outcomes {
  for (const [taken, role, holder] of FIXED_PORTS) {
    const hosts =
      taken === port.value ? namesOf(carriers.filter(({ roles }) => roles.includes(role))) : [];
    if (hosts.length === 0) continue;
    yield {
      subject: String(taken),
      severity: "error",
      message: `On ${listOf(hosts)}, port ${taken} is wanted by both the API and ${holder}.`,
      consequence: "Whichever starts second cannot bind it, and the install fails.",
      origin: port,
      hosts,
      fixes: [movingApiPort(8443)],
    };
  }
}

interface Listener {
  readonly port: KnownFact<number>;
  readonly holder: string;
  readonly machines: readonly Machine[];
  readonly fixes: readonly Fix[];
}

function* withRouters(topology: Topology, { port, holder, machines, fixes }: Listener): Outcomes {
  for (const component of topology.components) {
    if (!component.hostPorts.includes(port.value) || !knownValue(component.enabled)) continue;
    const { fits, maybe } = placementOf(topology, component);
    const hosts = namesOf(fits.filter((node) => machines.includes(node)));
    if (hosts.length === 0) continue;
    const free = fits.length + maybe.length - hosts.length;
    const replicas =
      component.replicas === "every-node" ? fits.length : (knownValue(component.replicas) ?? 1);
    yield {
      subject: `${component.id}+${holder}`,
      severity: replicas > free ? "error" : "warning",
      message: `On ${listOf(hosts)}, port ${port.value} is wanted by both ${holder} and the ${component.title}.`,
      consequence: `The scheduler knows nothing of it, and a ${component.title} that lands there crashes.`,
      origin: port,
      hosts,
      variables:
        port.variable === API_PORT
          ? ["openshift_master_console_port", ...component.selectorVariables]
          : component.selectorVariables,
      fixes,
    };
  }
}
