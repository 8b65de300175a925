import { byDefault, type Fact, knownValue } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Component, Endpoint, Machine } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";
import type { Site } from "./components/spec.ts";
import { balancerVariables, carriesRoutes, FRONTENDS, writtenEntries } from "./haproxy.ts";
import { atLeast } from "./releases.ts";

export const CLUSTER_HOSTNAME = "openshift_master_cluster_hostname";
export const PUBLIC_HOSTNAME = "openshift_master_cluster_public_hostname";
export const CLUSTER_METHOD = "openshift_master_cluster_method";
export const API_PORT = "openshift_master_api_port";
export const SUBDOMAIN = "openshift_master_default_subdomain";
const PACEMAKER_VIP = "openshift_master_cluster_vip";
/** The installer never needs a balancer's address, but the DNS records do. */
export const API_ADDRESS = "slipway_api_address";
export const INGRESS_ADDRESS = "slipway_ingress_address";

export function answersTo(machine: Machine, name: string): boolean {
  const { hostname, address, publicHostname, publicAddress } = machine;
  const own = [machine.name, ...[hostname, address, publicHostname, publicAddress].map(knownValue)];
  return own.some((one) => one?.toLowerCase() === name.toLowerCase());
}

/** A name that is left empty is as good as unset. */
function nameOf({ cluster }: Site, variable: string): Fact<string> | null {
  const fact = cluster.value(variable);
  return fact?.known && (fact.value === "" || fact.value === null) ? null : cluster.text(variable);
}

export function apiEndpoint(site: Site): Endpoint {
  const { cluster } = site;
  const hostname = nameOf(site, CLUSTER_HOSTNAME);
  const { kind, hosts } = frontOfApi(site, hostname);
  return {
    kind,
    hosts,
    hostname,
    publicHostname: nameOf(site, PUBLIC_HOSTNAME),
    address: cluster.text(kind === "vip" ? PACEMAKER_VIP : API_ADDRESS),
    ports: [
      {
        purpose: "API and console",
        port: cluster.numberOr(API_PORT, 8443),
        healthPath: "/healthz",
      },
    ],
  };
}

function frontOfApi(
  { cluster, members, release }: Site,
  hostname: Fact<string> | null,
): Pick<Endpoint, "kind" | "hosts"> {
  const masters = machinesIn({ members }, "master");
  const balancers = machinesIn({ members }, "lb");
  // Without a cluster hostname, every node is pointed at the first master.
  if (!hostname) return { kind: "direct", hosts: masters.slice(0, 1) };
  if (release === "3.1" && knownValue(cluster.text(CLUSTER_METHOD)) === "pacemaker") {
    return { kind: "vip", hosts: masters };
  }
  const named = (machine: Machine): boolean => hostname.known && answersTo(machine, hostname.value);
  const balancer = balancers.find(named);
  if (balancer) return { kind: "lb-hosts", hosts: [balancer] };
  const master = masters.find(named);
  if (master) return { kind: "direct", hosts: [master] };
  return { kind: balancers.length > 0 ? "lb-hosts" : "outside", hosts: balancers };
}

function frontOfRoutes(
  site: Site,
  components: readonly Component[],
): Pick<Endpoint, "kind" | "hosts"> {
  const { cluster, members, release } = site;
  const frontends = writtenEntries(balancerVariables(cluster.inventory), FRONTENDS);
  // The installer's HAProxy balances the API alone, unless it is given more frontends.
  if (atLeast(release, "3.3") && frontends.some(carriesRoutes)) {
    return { kind: "lb-hosts", hosts: machinesIn({ members }, "lb") };
  }
  if (cluster.has(INGRESS_ADDRESS)) return { kind: "outside", hosts: [] };
  const routers = components.filter(({ kind }) => kind === "router");
  return {
    kind: "direct",
    hosts: [...new Set(routers.flatMap((one) => placementOf(site, one).fits))],
  };
}

export function ingressEndpoint(site: Site, components: readonly Component[]): Endpoint {
  const address = site.cluster.text(INGRESS_ADDRESS);
  return {
    ...frontOfRoutes(site, components),
    hostname: nameOf(site, SUBDOMAIN) ?? nameOf(site, "osm_default_subdomain"),
    publicHostname: null,
    address,
    ports: [
      { purpose: "HTTP routes", port: byDefault(80), healthPath: null },
      { purpose: "HTTPS routes", port: byDefault(443), healthPath: null },
    ],
  };
}
