import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../rules/rule.ts";
import { shown } from "../../../rules/uses.ts";
import { removal } from "../../../rules/variable-fixes.ts";
import {
  advance,
  canonicalAddress,
  membershipTest,
  parseAddress,
  printRange,
  type Range,
} from "../../../topology/address.ts";
import { type Fact, knownValue } from "../../../topology/fact.ts";
import { clusterOf, stated } from "../cluster.ts";
import { agentHosts } from "../hosts.ts";
import { machineRange } from "../networks.ts";
import { FAMILIES, type Family, vipsOf } from "../variables.ts";
import { ask } from "./ask.ts";
import { type VipKind, vipRequest } from "./requests.ts";
import { CONFIG_CHECKS, REFUSED, STALLS } from "./sources.ts";

export const unusableVip: Rule = {
  id: "unusable-vip",
  title: "A virtual IP cannot be used",
  why: "The hosts pass each virtual IP among themselves, so it is a free address of the machine network. The API and the applications each have their own.",
  remedy: "Pick two unused addresses in the hosts' subnet.",
  sources: [CONFIG_CHECKS, "openshift/assisted-service: internal/network/machine_network_cidr.go"],
  releaseBlind: true,
  *check(context): Outcomes {
    const cluster = clusterOf(context.inventory);
    if (!cluster.usesVips || cluster.singleNode) return;
    for (const family of FAMILIES) {
      if (!cluster.families.includes(family)) {
        yield* stranded(context, family);
        continue;
      }
      const range = machineRange(cluster, family);
      for (const kind of ["apiVip", "ingressVip"] as const) {
        const vip = stated(cluster.variables, family[kind]);
        const flaw = vip?.known && flawOf(context, vip.value, { family, kind, range });
        if (!flaw) continue;
        const request = vipRequest(family, kind, range);
        yield {
          subject: request.variable,
          severity: "error",
          message: `The ${request.what}, ${shown(vip)}, ${flaw.text}.`,
          consequence: flaw.late ? STALLS : REFUSED,
          origin: vip,
          fixes: [ask(request, vip)],
        };
      }
    }
  },
};

function flawOf(
  context: Context,
  text: string,
  { family, kind, range }: { family: Family; kind: VipKind; range: Range | null },
): { text: string; late?: boolean } | null {
  const address = parseAddress(text);
  if (address?.kind() !== family.id) return { text: `is not an ${family.title} address` };
  const equals = (other: Fact<string> | null): boolean =>
    canonicalAddress(knownValue(other) ?? "") === address.toString();
  if (kind === "ingressVip" && equals(stated(context.cluster, family.apiVip))) {
    return { text: "is also the API's" };
  }
  const inside = range && membershipTest(range);
  if (inside && !inside(text))
    return { text: `is outside the machine network ${printRange(range)}` };
  if (inside && family.id === "ipv4" && !inside(advance(address, 1).toString())) {
    return { text: "is the machine network's broadcast address", late: true };
  }
  const holder = agentHosts(context).find(({ links }) => links.some(({ ip }) => equals(ip)));
  return holder ? { text: `is the address of ${holder.machine.name}`, late: true } : null;
}

function* stranded({ cluster }: Context, family: Family): Outcomes {
  const variables = vipsOf(family).filter((name) => stated(cluster, name));
  if (variables.length === 0) return;
  yield {
    subject: family.id,
    severity: "warning",
    message: `The plan has ${family.title} virtual IPs, and no ${family.title} network.`,
    consequence: "The export leaves them out.",
    origin: stated(cluster, variables[0] ?? "") ?? undefined,
    variables: [...variables, family.machineNetwork],
    fixes: [removal(...variables)],
  };
}
