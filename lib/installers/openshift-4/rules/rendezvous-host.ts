import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../rules/rule.ts";
import { shown } from "../../../rules/uses.ts";
import { removal } from "../../../rules/variable-fixes.ts";
import { canonicalAddress, isAddress, membershipTest } from "../../../topology/address.ts";
import { type Fact, knownValue } from "../../../topology/fact.ts";
import { clusterOf, stated } from "../cluster.ts";
import { agentHosts, rendezvousOf } from "../hosts.ts";
import { machineRange } from "../networks.ts";
import { RENDEZVOUS_IP, vipsOf } from "../variables.ts";
import { askOfHost } from "./ask.ts";
import { addressRequest } from "./requests.ts";
import { AGENT_HOSTS, REFUSED } from "./sources.ts";

export const rendezvousHost: Rule = {
  id: "rendezvous-host",
  title: "No master is known to have the rendezvous IP",
  why: "Every host boots the same image. The one that finds itself at the rendezvous IP leads the install, and it must be a master.",
  remedy: "State a master's address. With DHCP, reserve it for that host.",
  sources: [AGENT_HOSTS, "openshift/installer: pkg/types/agent/agent_config_type.go"],
  releaseBlind: true,
  *check(context): Outcomes {
    const [first] = context.topology.members.master;
    if (!first) return;
    const cluster = clusterOf(context.inventory);
    const [family] = cluster.families;
    const address = rendezvousOf(context);
    if (!address) {
      const { name } = first.machine;
      return yield {
        severity: "error",
        message: "No master has an address, so the hosts have nowhere to meet.",
        consequence: "The export leaves rendezvousIP blank, and openshift-install refuses that.",
        hosts: [name],
        variables: [family.ip, RENDEZVOUS_IP],
        fixes: [askOfHost(addressRequest(family, machineRange(cluster, family)), name)],
      };
    }
    if (!address.known) return yield { undecided: address.reason };
    const flaw = address.variable === RENDEZVOUS_IP && flawOf(context, address.value);
    if (!flaw) return;
    yield {
      subject: RENDEZVOUS_IP,
      severity: "error",
      message: `The rendezvous IP, ${shown(address)}, ${flaw}.`,
      consequence: isAddress(address.value)
        ? "No master takes the lead, so the install is refused or never starts."
        : REFUSED,
      origin: address,
      fixes: [{ ...removal(RENDEZVOUS_IP), title: "Use a master's own address" }],
    };
  },
};

function flawOf(context: Context, text: string): string | null {
  if (!isAddress(text)) return "is not an IP address";
  const cluster = clusterOf(context.inventory);
  const equals = (fact: Fact<string> | null): boolean =>
    canonicalAddress(knownValue(fact) ?? "") === canonicalAddress(text);
  const hosts = agentHosts(context);
  const holder = hosts.find(({ links }) => links.some(({ ip }) => equals(ip)));
  if (holder)
    return holder.role === "worker" ? `belongs to a worker, ${holder.machine.name}` : null;
  const vips = cluster.families.flatMap(vipsOf).map((name) => stated(cluster.variables, name));
  if (vips.some(equals)) return "is a virtual IP, which no host has until the cluster runs";
  const ranges = cluster.families.map((family) => machineRange(cluster, family));
  if (ranges.every((range) => range && !membershipTest(range)(text))) {
    return "is outside the machine network";
  }
  const masters = hosts.filter(({ role }) => role === "master");
  const allKnown = masters.every(({ links }) => links.every(({ ip }) => ip?.known));
  return allKnown ? "is no master's address" : null;
}
