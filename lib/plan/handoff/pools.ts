import { isAddress } from "../../topology/address.ts";
import { shownValue } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Endpoint, Machine, Topology } from "../../topology/model.ts";
import { dnsNameOf } from "./dns.ts";
import { routerHosts } from "./parties.ts";

/** One port of a load balancer, and the hosts behind it. TLS is passed through. */
export interface Pool {
  readonly service: "api" | "routers";
  readonly purpose: string;
  /** The balancer's own, where the plan states it. */
  readonly address: string | null;
  /** Clients come by IPv4 and by IPv6. */
  readonly dualStack: boolean;
  /** The names by which clients ask for it. */
  readonly names: readonly string[];
  readonly port: number;
  readonly memberPort: number;
  readonly healthPath: string | null;
  /** `target` is the host's address, or else its name. */
  readonly members: readonly { readonly host: string; readonly target: string }[];
}

/** A port that cannot be known, or that no host serves, has no pool. */
export function planPools(topology: Topology): Pool[] {
  const masters = machinesIn(topology, "master");
  return [
    ...poolsOf("api", topology.api, masters),
    ...poolsOf("routers", topology.ingress, routerHosts(topology)),
  ];
}

function poolsOf(service: Pool["service"], endpoint: Endpoint, hosts: readonly Machine[]): Pool[] {
  const members = hosts.map((machine) => ({
    host: machine.name,
    target: shownValue(machine.address) ?? dnsNameOf(machine),
  }));
  const stated = shownValue(endpoint.address) ?? "";
  const address = isAddress(stated) ? stated : null;
  const dualStack = hosts.some(({ secondAddress }) => secondAddress !== undefined);
  const names = [endpoint.hostname, endpoint.publicHostname].flatMap(
    (one) => shownValue(one) ?? [],
  );
  return endpoint.ports.flatMap(({ purpose, healthPath, ...facts }) => {
    const port = shownValue(facts.port);
    const memberPort = shownValue(facts.backendPort ?? facts.port);
    if (!isPort(port) || !isPort(memberPort) || members.length === 0) return [];
    return [{ service, purpose, address, dualStack, names, port, memberPort, healthPath, members }];
  });
}

function isPort(port: number | undefined): port is number {
  return port !== undefined && Number.isInteger(port) && port > 0 && port < 65_536;
}

export function describeCheck({ healthPath }: Pool): string {
  return healthPath ? `HTTPS GET ${healthPath}` : "TCP connect";
}
