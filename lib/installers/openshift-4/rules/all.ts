import { oddHostOut } from "../../../rules/access/odd-host-out.ts";
import { sharedLocalConnection } from "../../../rules/access/shared-local-connection.ts";
import { amended } from "../../../rules/amended.ts";
import { outsideBalancer } from "../../../rules/availability/outside-balancer.ts";
import { commonRules } from "../../../rules/common-rules.ts";
import { invalidRange } from "../../../rules/networks/invalid-range.ts";
import { networkOverlap } from "../../../rules/networks/network-overlap.ts";
import type { Rule } from "../../../rules/rule.ts";
import { hostOutsideMachineNetwork } from "./host-outside-machine-network.ts";
import { incompleteStaticAddress } from "./incomplete-static-address.ts";
import { invalidClusterName } from "./invalid-cluster-name.ts";
import { invalidMac } from "./invalid-mac.ts";
import { invalidNtpServer } from "./invalid-ntp-server.ts";
import { invalidRootDevice } from "./invalid-root-device.ts";
import { invalidSshKey } from "./invalid-ssh-key.ts";
import { localhostNode } from "./localhost-node.ts";
import { masterAndWorker } from "./master-and-worker.ts";
import { missingMac } from "./missing-mac.ts";
import { pullSecret } from "./pull-secret.ts";
import { rendezvousHost } from "./rendezvous-host.ts";
import { REFUSED } from "./sources.ts";
import { unansweredSetting } from "./unanswered-setting.ts";
import { unfitNetwork } from "./unfit-network.ts";
import { unknownOption } from "./unknown-option.ts";
import { unknownPlanVariable } from "./unknown-plan-variable.ts";
import { unsupportedShape } from "./unsupported-shape.ts";
import { unusableVip } from "./unusable-vip.ts";
import { wrongPlatform } from "./wrong-platform.ts";

/** Other installers run with these faults. This one does not. */
function fatal(rule: Rule, consequence: string): Rule {
  return amended(rule, () => ({ severity: "error", consequence }));
}

function adapted(rule: Rule): Rule | [] {
  // Ansible never connects to these hosts.
  if (rule === oddHostOut || rule === sharedLocalConnection) return [];
  if (rule === invalidRange) return fatal(rule, REFUSED);
  // The installer compares a range with those of OVN only from 4.19.
  const clash = "openshift-install refuses the ranges, or else the cluster's network fails.";
  return rule === networkOverlap ? fatal(rule, clash) : rule;
}

export const RULES: readonly Rule[] = [
  unsupportedShape,
  masterAndWorker,
  unansweredSetting,
  invalidClusterName,
  unknownOption,
  wrongPlatform,
  unusableVip,
  unfitNetwork,
  hostOutsideMachineNetwork,
  rendezvousHost,
  invalidMac,
  missingMac,
  incompleteStaticAddress,
  invalidRootDevice,
  invalidNtpServer,
  localhostNode,
  pullSecret,
  invalidSshKey,
  unknownPlanVariable,
  ...commonRules({ from: "inventory", lowerCases: false }).flatMap(adapted),
  outsideBalancer,
];
