import { amended } from "../../../rules/amended.ts";
import { commonRules } from "../../../rules/common-rules.ts";
import { noComputeNode } from "../../../rules/placement/no-compute-node.ts";
import { selectorMatchesNothing } from "../../../rules/placement/selector-matches-nothing.ts";
import type { Fault, Rule } from "../../../rules/rule.ts";
import { apiInClusterNetwork } from "../../shared/api-in-cluster-network.ts";
import { holderBehind } from "../flags/flags.ts";
import { datastore } from "./availability/datastore.ts";
import { endpointCertificate } from "./availability/endpoint-certificate.ts";
import { floatingAddresses } from "./availability/floating-addresses.ts";
import { joinAddress } from "./availability/join-address.ts";
import { evenServers, oneWayIn, ownBalancer } from "./availability/servers.ts";
import { splitServer } from "./availability/split-server.ts";
import { firewallRanges } from "./flags/firewall-ranges.ts";
import { flagValue } from "./flags/flag-value.ts";
import { malformedFlags } from "./flags/malformed-flags.ts";
import { networkFlags } from "./flags/network-flags.ts";
import { retiredFlag } from "./flags/retired-flag.ts";
import { unevenServers } from "./flags/uneven-servers.ts";
import { unknownFlag } from "./flags/unknown-flag.ts";
import { clusterGroup } from "./groups/cluster-group.ts";
import { groupNames } from "./groups/group-names.ts";
import { serverAlsoAgent } from "./groups/server-also-agent.ts";
import { joinToken } from "./settings/join-token.ts";
import { k3sVersion } from "./settings/k3s-version.ts";
import { requiredVariable } from "./settings/required-variable.ts";
import { unreadVariable } from "./settings/unread-variable.ts";
import { variableType } from "./settings/variable-type.ts";

const RULES: readonly Rule[] = [
  ...commonRules({ from: "machine", lowerCases: true }),
  apiInClusterNetwork,
  noComputeNode,
  selectorMatchesNothing(),
  ownBalancer,
  evenServers,
  oneWayIn,
  serverAlsoAgent,
  groupNames,
  clusterGroup,
  requiredVariable,
  k3sVersion,
  joinToken,
  variableType,
  unreadVariable,
  joinAddress,
  endpointCertificate,
  datastore,
  splitServer,
  floatingAddresses,
  malformedFlags,
  unknownFlag,
  retiredFlag,
  flagValue,
  unevenServers,
  networkFlags,
  firewallRanges,
];

/** A flag is changed in the variable that holds it, so a finding names both. */
function withHolder({ origin, variables = [] }: Fault): Partial<Fault> {
  const holder = holderBehind(origin);
  return holder ? { variables: [holder, ...variables] } : {};
}

export const K3S_RULES: readonly Rule[] = RULES.map((rule) => ({
  ...amended(rule, withHolder),
  releaseBlind: rule !== retiredFlag,
}));
