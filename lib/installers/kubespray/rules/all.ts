import { amended } from "../../../rules/amended.ts";
import { evenEtcd } from "../../../rules/availability/even-etcd.ts";
import { loneEtcd } from "../../../rules/availability/lone-etcd.ts";
import { noApiEndpoint } from "../../../rules/availability/no-api-endpoint.ts";
import { noEtcd } from "../../../rules/availability/no-etcd.ts";
import { outsideBalancer } from "../../../rules/availability/outside-balancer.ts";
import { commonRules } from "../../../rules/common-rules.ts";
import { noComputeNode } from "../../../rules/placement/no-compute-node.ts";
import { selectorMatchesNothing } from "../../../rules/placement/selector-matches-nothing.ts";
import type { Context, Fault, Rule } from "../../../rules/rule.ts";
import { unless } from "../../../rules/unless.ts";
import { apiInClusterNetwork } from "../../shared/api-in-cluster-network.ts";
import { isPinned, outOfReach, statedVersion } from "../kube-version.ts";
import { within } from "../releases.ts";
import { apiAddress } from "./addresses/api-address.ts";
import { metallbPool } from "./addresses/metallb-pool.ts";
import { sharedHostValue } from "./addresses/shared-host-value.ts";
import { etcdGroup, refusedEtcdSize } from "./groups/etcd-group.ts";
import { inventoryName } from "./groups/inventory-name.ts";
import { outsideK8sCluster } from "./groups/outside-k8s-cluster.ts";
import { strandedGroupVars } from "./groups/stranded-group-vars.ts";
import { balancerSettings } from "./settings/balancer-settings.ts";
import { cloudSettings } from "./settings/cloud-settings.ts";
import { kubernetesVersion } from "./settings/kubernetes-version.ts";
import { labelsAndTaints } from "./settings/labels-and-taints.ts";
import { networkPluginSettings } from "./settings/network-plugin-settings.ts";
import { rangeSize } from "./settings/range-size.ts";
import { refusedSettings } from "./settings/refused-settings.ts";
import { retiredVariable } from "./settings/retired-variable.ts";
import { switchAsText } from "./settings/switch-as-text.ts";
import { unsupportedChoice } from "./settings/unsupported-choice.ts";
import { STOPS_EARLY } from "./sources.ts";

/** The shared rules whose answer depends on the networks, which differ between releases. */
const BY_RELEASE = /network|range/;

function adapt(rule: Rule): Rule {
  if (rule.id === "invalid-range") return amended(rule, strictly);
  return BY_RELEASE.test(rule.id) ? rule : { ...rule, releaseBlind: true };
}

/** From 2.9 a range must begin at its first address, where other installers round it down. */
function strictly(_: Fault, { release }: Context): Partial<Fault> {
  return within(release, [9]) ? { severity: "error", consequence: STOPS_EARLY } : {};
}

/** What one release asserts says nothing of a Kubespray that is older or newer than all of them. */
function ofKnownReleases(rule: Rule): Rule {
  return unless(
    rule,
    (context) => outOfReach(statedVersion(context.inventory)) !== null && !isPinned(context),
  );
}

export const KUBESPRAY_RULES: readonly Rule[] = [
  ...commonRules({ from: "inventory", lowerCases: false }).map(adapt),
  noComputeNode,
  selectorMatchesNothing(),
  noEtcd,
  unless(evenEtcd, (context) => refusedEtcdSize(context) !== null),
  loneEtcd,
  noApiEndpoint,
  outsideBalancer,
  kubernetesVersion,
  outsideK8sCluster,
  strandedGroupVars,
  etcdGroup,
  inventoryName,
  sharedHostValue,
  apiAddress,
  apiInClusterNetwork,
  metallbPool,
  labelsAndTaints,
  ...[
    unsupportedChoice,
    switchAsText,
    refusedSettings,
    retiredVariable,
    networkPluginSettings,
    balancerSettings,
    cloudSettings,
    rangeSize,
  ].map(ofKnownReleases),
];
