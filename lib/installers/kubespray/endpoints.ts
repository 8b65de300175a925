import { isMapping } from "../../inventory/value.ts";
import { type Fact, known, knownValue } from "../../topology/fact.ts";
import type { Endpoint, EndpointPort, Machine, Topology } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";
import { asNumber, asText } from "../../topology/variables.ts";
import type { Options } from "./options.ts";
import { within } from "./releases.ts";

export const BALANCER = "loadbalancer_apiserver";
export const BALANCER_NAME = "apiserver_loadbalancer_domain_name";
export const LOCAL_PROXY = "loadbalancer_apiserver_localhost";
export const API_PORT = "kube_apiserver_port";
export const VIP = "kube_vip_address";

export interface Balancer {
  readonly address: Fact<string> | null;
  readonly port: Fact<number>;
}

function balancerOf(options: Options): Balancer | null {
  const fact = options.variables.value(BALANCER);
  if (!fact) return null;
  if (!fact.known) return { address: fact, port: fact };
  const fields = isMapping(fact.value) ? fact.value : {};
  const address = asText(fields.address);
  const port = asNumber(fields.port);
  return {
    address: address === undefined ? null : known(address, fact),
    port: port === undefined ? options.number(API_PORT) : known(port, fact),
  };
}

export function floatsApi(options: Options): boolean {
  const switches = ["kube_vip_enabled", "kube_vip_controlplane_enabled"];
  return within(options.release, [19]) && switches.every((name) => knownValue(options.flag(name)));
}

export function hasLocalProxy({ variables }: Options): boolean {
  return knownValue(variables.flag(LOCAL_PROXY, !variables.has(BALANCER))) !== false;
}

/** The host that answers at an address or a name. */
export function hostAt(machines: readonly Machine[], place?: string): Machine | undefined {
  if (place === undefined) return undefined;
  return machines.find(
    ({ name, address, publicAddress }) =>
      name === place || knownValue(address) === place || knownValue(publicAddress) === place,
  );
}

export function apiEndpoint(options: Options, masters: readonly Machine[]): Endpoint {
  const backendPort = options.number(API_PORT);
  const balancer = balancerOf(options);
  const port = balancer?.port ?? backendPort;
  const differs = knownValue(port) !== knownValue(backendPort);
  const ports = [{ purpose: "API", port, healthPath: "/healthz", ...(differs && { backendPort }) }];
  const hostname = balancer && options.variables.text(BALANCER_NAME);
  const base = { hostname, publicHostname: null, address: null, ports };
  const vip = options.variables.text(VIP);
  const [stated, floating] = [knownValue(balancer?.address), knownValue(vip)];
  if (floatsApi(options) && (!stated || !floating || stated === floating)) {
    return { ...base, kind: "vip", hosts: masters, address: vip };
  }
  if (!balancer) {
    return hasLocalProxy(options)
      ? { ...base, kind: "local-proxy", hosts: [] }
      : { ...base, kind: "direct", hosts: masters.slice(0, 1) };
  }
  const master = hostAt(masters, stated ?? knownValue(hostname));
  const { address } = balancer;
  if (!master) return { ...base, kind: "outside", hosts: [], address };
  return { ...base, kind: differs ? "lb-hosts" : "direct", hosts: [master], address };
}

export function ingressEndpoint(
  { variables }: Options,
  topology: Pick<Topology, "nodes" | "unknowableLabels" | "components">,
): Endpoint {
  const router = topology.components.find(({ kind }) => kind === "router");
  const port = (purpose: string, name: string, usual: number): EndpointPort => ({
    purpose,
    port: variables.numberOr(`ingress_nginx_${name}_port`, usual),
    healthPath: null,
  });
  return {
    kind: "direct",
    hosts: router ? placementOf(topology, router).fits : [],
    hostname: null,
    publicHostname: null,
    address: null,
    ports: router ? [port("HTTP", "insecure", 80), port("HTTPS", "secure", 443)] : [],
  };
}
