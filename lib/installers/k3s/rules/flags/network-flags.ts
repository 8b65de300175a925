import { namesOf } from "../../../../rules/machines.ts";
import { describeNetwork, rangesOf } from "../../../../rules/networks/ranges.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { isAddress, membershipTest } from "../../../../topology/address.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { isDeployed } from "../../components.ts";
import { clusterFlags, hostsByFlags } from "../../flags/flags.ts";
import { DOES_NOT_START, k3sFiles } from "../sources.ts";
import { dropping } from "./fixes.ts";

export const networkFlags: Rule = {
  id: "network-flags",
  title: "The network flags do not fit together",
  why: "Pods, services and nodes must have the same IP versions. The cluster's DNS is a service, so its address must lie in the service network.",
  remedy: "Give each flag one value for each IP version, and leave cluster-dns to its default.",
  sources: k3sFiles("pkg/agent/run.go", "pkg/cli/server/server.go"),
  *check(context): Outcomes {
    yield* families(context);
    yield* strayDns(context);
  },
};

function versionsOf(values: readonly string[]): string {
  const versions = values.map((value) => (value.includes(":") ? "IPv6" : "IPv4"));
  return [...new Set(versions)].sort().join(" and ");
}

const BOTH = "IPv4 and IPv6";

function* families({ inventory }: Context): Outcomes {
  const flags = clusterFlags(inventory);
  const [pods, services] = [flags.list("cluster-cidr"), flags.list("service-cidr")];
  if (!pods.known || !services.known) return;
  const [ofPods, ofServices] = [versionsOf(pods.value), versionsOf(services.value)];
  // A range that is left out follows the node's first address, and so has one version.
  const differ = ofPods && ofServices ? ofPods !== ofServices : ofPods + ofServices === BOTH;
  if (differ) {
    return yield {
      subject: "ranges",
      severity: "error",
      message: `cluster-cidr has ${ofPods || "one IP version"}, but service-cidr has ${ofServices || "one IP version"}.`,
      consequence: DOES_NOT_START,
      origin: pods.definition ? pods : services,
      variables: ["cluster-cidr", "service-cidr"],
    };
  }
  if (ofPods === "") return;
  const odd = [...hostsByFlags(inventory)].filter(([own]) => {
    const ofNode = versionsOf(knownValue(own.list("node-ip"))?.filter(isAddress) ?? []);
    return ofNode !== "" && !ofNode.includes(ofPods);
  });
  const hosts = namesOf(odd.flatMap(([, some]) => some));
  if (hosts.length === 0) return;
  yield {
    subject: "nodes",
    severity: "error",
    message: `cluster-cidr has ${ofPods}, but the node-ip of ${listOf(hosts)} ${agree(hosts, "does", "do")} not.`,
    consequence: DOES_NOT_START,
    origin: odd[0]?.[0].list("node-ip"),
    hosts,
  };
}

function* strayDns({ inventory, topology }: Context): Outcomes {
  const flags = clusterFlags(inventory);
  const origin = flags.list("cluster-dns");
  const services = rangesOf(topology).filter(({ kind }) => kind === "service");
  const [network] = services;
  if (!origin.known || !network || !knownValue(isDeployed(flags, "coredns"))) return;
  const inside = (text: string): boolean =>
    services.some(({ range }) => membershipTest(range)(text));
  // Further addresses only reach the pods' resolv.conf.
  const [address] = origin.value;
  if (
    !address ||
    inside(address) ||
    address.includes(":") !== (network.range.base.kind() === "ipv6")
  )
    return;
  yield {
    subject: "dns",
    severity: "error",
    message: `cluster-dns lies outside ${describeNetwork(network)}.`,
    consequence: "The API refuses CoreDNS's service, so pods resolve no name of the cluster.",
    origin,
    variables: ["service-cidr"],
    fixes: dropping(flags.sources, "cluster-dns"),
  };
}
