// The source's Topology, reduced to what an Intake may write.
import type { ArrivingCluster, ArrivingHost } from "../../installers/intake.ts";
import { memoise } from "../../inventory/memoise.ts";
import { parseRange } from "../../topology/address.ts";
import { knownValue, shownValue } from "../../topology/fact.ts";
import type { Endpoint, Labels, Network, Topology } from "../../topology/model.ts";
import { printTaint } from "../../topology/print-taint.ts";
import type { Migrant } from "./migrants.ts";
import type { Crossing } from "./model.ts";
import { labelRefusal, ownLabels, ownTaints } from "./node-marks.ts";
import { portable, portableHostname, portableIpv4, statedAddress } from "./portable.ts";

const NO_LABELS: Labels = new Map();

export function arrivingCluster(topology: Topology, endpoint: Endpoint): ArrivingCluster {
  const { api, ingress, components } = topology;
  const pods = mainNetwork(topology, "pod");
  const podNetwork = portableIpv4(pods?.cidr);
  const names = new Set([api.hostname, api.publicHostname].map(portableHostname));
  for (const held of [endpoint.hostname, endpoint.address]) names.delete(knownValue(held));
  return {
    podNetwork,
    nodePrefix: podNetwork === undefined ? undefined : portable(pods?.nodePrefix),
    serviceNetwork: portableIpv4(mainNetwork(topology, "service")?.cidr),
    apiNames: [...names].filter((name) => name !== undefined),
    ingressDomain: portableHostname(ingress.hostname),
    hasRouter: components.some(({ kind, enabled }) => kind === "router" && knownValue(enabled)),
  };
}

export function mainNetwork({ networks }: Topology, kind: Network["kind"]): Network | undefined {
  return networks.find(
    (one) => one.kind === kind && parseRange(knownValue(one.cidr) ?? "")?.base.kind() !== "ipv6",
  );
}

export function arrivingHosts(crossing: Crossing): (migrant: Migrant) => ArrivingHost {
  const labelsOf = ownLabels(crossing.source);
  const accepted = memoise(
    (labels: Labels): Labels =>
      new Map([...labels].filter(([key, value]) => !labelRefusal(crossing, key, value))),
  );
  const connects = crossing.intake.withoutSsh === null;
  return ({ machine, name }) => {
    const { roles, hostname, node } = machine;
    const isNode = roles.includes("master") || roles.includes("node");
    const nodeName = isNode && hostname.definition ? portableHostname(hostname) : undefined;
    return {
      master: roles.includes("master"),
      node: isNode,
      address: portableIpv4(connects ? statedAddress(machine) : machine.address),
      publicAddress: portableIpv4(machine.publicAddress),
      nodeName: nodeName === name ? undefined : nodeName,
      labels: accepted(shownValue(labelsOf(machine)) ?? NO_LABELS),
      taints: ownTaints(machine, shownValue(node?.taints) ?? []).map(printTaint),
      zone: portable(machine.zone),
    };
  };
}
