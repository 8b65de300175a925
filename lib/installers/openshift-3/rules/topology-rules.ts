import { evenEtcd } from "../../../rules/availability/even-etcd.ts";
import { lbOnMaster } from "../../../rules/availability/lb-on-master.ts";
import { lbWithoutSharedAddress } from "../../../rules/availability/lb-without-shared-address.ts";
import { loneEtcd } from "../../../rules/availability/lone-etcd.ts";
import { loneLb } from "../../../rules/availability/lone-lb.ts";
import { loneRouter } from "../../../rules/availability/lone-router.ts";
import { loneStorageHost } from "../../../rules/availability/lone-storage-host.ts";
import { noApiEndpoint } from "../../../rules/availability/no-api-endpoint.ts";
import { noEtcd } from "../../../rules/availability/no-etcd.ts";
import { outsideBalancer } from "../../../rules/availability/outside-balancer.ts";
import { twoMasters } from "../../../rules/availability/two-masters.ts";
import { hostPortClash } from "../../../rules/placement/host-port-clash.ts";
import { moreReplicasThanNodes } from "../../../rules/placement/more-replicas-than-nodes.ts";
import { noComputeNode } from "../../../rules/placement/no-compute-node.ts";
import { routerRunsAnywhere } from "../../../rules/placement/router-runs-anywhere.ts";
import { selectorMatchesNothing } from "../../../rules/placement/selector-matches-nothing.ts";
import type { Rule } from "../../../rules/rule.ts";
import { unless } from "../../../rules/unless.ts";
import { clusterHostnameMissing } from "./availability/cluster-hostname-missing.ts";
import { clusterMethod } from "./availability/cluster-method.ts";
import { embeddedEtcdWithSeveralMasters } from "./availability/embedded-etcd-with-several-masters.ts";
import { etcdCountRefused, refusedEtcdCount } from "./availability/etcd-count-refused.ts";
import { masterWithoutEtcd } from "./availability/master-without-etcd.ts";
import { staleRouteBackends } from "./availability/stale-route-backends.ts";
import { atomicHostRole } from "./containerized/atomic-host-role.ts";
import { containerizedIgnored } from "./containerized/containerized-ignored.ts";
import { containerizedLb } from "./containerized/containerized-lb.ts";
import { containerizedWithoutVersion } from "./containerized/containerized-without-version.ts";
import { mixedEtcd } from "./containerized/mixed-etcd.ts";
import { elasticsearchSelector } from "./placement/elasticsearch-selector.ts";
import { isExplained } from "./placement/explained.ts";
import { fluentdSelector } from "./placement/fluentd-selector.ts";
import { incompleteShard } from "./placement/incomplete-shard.ts";
import { unschedulableMaster } from "./placement/unschedulable-master.ts";

const PLACEMENT: readonly Rule[] = [
  selectorMatchesNothing(isExplained),
  noComputeNode,
  moreReplicasThanNodes,
  hostPortClash,
  routerRunsAnywhere,
  unschedulableMaster,
  fluentdSelector,
  elasticsearchSelector,
  incompleteShard,
];

const AVAILABILITY: readonly Rule[] = [
  noEtcd,
  embeddedEtcdWithSeveralMasters,
  etcdCountRefused,
  unless(evenEtcd, (context) => refusedEtcdCount(context) !== null),
  loneEtcd,
  masterWithoutEtcd,
  twoMasters,
  clusterMethod,
  clusterHostnameMissing,
  unless(noApiEndpoint, ({ topology }) => topology.api.hostname === null),
  // 3.1 sets up HAProxy only for several masters.
  unless(
    lbOnMaster,
    ({ release, topology }) => release === "3.1" && topology.members.master.length < 2,
  ),
  loneLb,
  lbWithoutSharedAddress,
  outsideBalancer,
  loneRouter,
  staleRouteBackends,
  loneStorageHost,
];

const CONTAINERIZED: readonly Rule[] = [
  containerizedLb,
  atomicHostRole,
  containerizedIgnored,
  containerizedWithoutVersion,
  mixedEtcd,
];

export const TOPOLOGY_RULES: readonly Rule[] = [...PLACEMENT, ...AVAILABILITY, ...CONTAINERIZED];
