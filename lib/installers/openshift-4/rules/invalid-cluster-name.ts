import { hasOverlongLabel, isDnsName, toDnsName } from "../../../rules/names/dns-name.ts";
import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Fault, Rule } from "../../../rules/rule.ts";
import { shown } from "../../../rules/uses.ts";
import { rewrite } from "../../../rules/variable-fixes.ts";
import { isAddress } from "../../../topology/address.ts";
import type { KnownFact } from "../../../topology/fact.ts";
import { clusterOf, stated } from "../cluster.ts";
import { ask, type Request } from "./ask.ts";
import { DOMAIN, NAME } from "./requests.ts";
import { CLUSTER_CHECKS, REFUSED, STALLS, VALUE_CHECKS } from "./sources.ts";

const LONGEST_NAME = 54;
/** `apps.NAME.DOMAIN` must leave room for one more label of 63. */
const LONGEST_DOMAIN = 186;

export const invalidClusterName: Rule = {
  id: "invalid-cluster-name",
  title: "The cluster's name or base domain is invalid",
  why: "Every name of the cluster ends in NAME.DOMAIN, so both are DNS names in lower case. Only the platform none takes a name with dots.",
  remedy: "Use lower-case letters, digits and hyphens.",
  sources: [VALUE_CHECKS, CLUSTER_CHECKS, "openshift/assisted-service: internal/dns/dns.go"],
  releaseBlind: true,
  *check({ inventory }): Outcomes {
    const { variables, usesVips, domain } = clusterOf(inventory);
    const name = stated(variables, NAME.variable);
    const base = stated(variables, DOMAIN.variable);
    if (name?.known && !isDnsName(name.value)) {
      yield malformed(NAME, name, toDnsName(name.value));
    } else if (name?.known && usesVips && name.value.includes(".")) {
      yield {
        ...malformed(NAME, name, name.value.replaceAll(".", "-")),
        message: `The cluster's name, ${shown(name)}, has a dot, which the platform baremetal does not allow.`,
      };
    } else if (name?.known && name.value.length > LONGEST_NAME) {
      yield {
        ...malformed(NAME, name, ""),
        message: `The cluster's name is longer than ${LONGEST_NAME} characters.`,
      };
    }
    if (base?.known && (!isDnsName(base.value.replace(/\.$/, "")) || isAddress(base.value))) {
      yield malformed(DOMAIN, base, isAddress(base.value) ? "" : toDnsName(base.value));
    }
    if (domain?.known && (domain.value.length > LONGEST_DOMAIN || hasOverlongLabel(domain.value))) {
      yield {
        subject: "length",
        severity: "error",
        message: `The cluster's name and base domain are too long: together they may have ${LONGEST_DOMAIN} characters, and 63 between two dots.`,
        consequence: STALLS,
        origin: domain,
        variables: [NAME.variable],
      };
    }
  },
};

function malformed(request: Request, fact: KnownFact<string>, tidy: string): Fault {
  return {
    subject: request.variable,
    severity: "error",
    message: `The ${request.what}, ${shown(fact)}, is not a DNS name in lower case.`,
    consequence: REFUSED,
    origin: fact,
    fixes: [
      ...(tidy && !fact.secret ? [rewrite([fact], request.variable, tidy)] : []),
      ask(request, fact),
    ],
  };
}
