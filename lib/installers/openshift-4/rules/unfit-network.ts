import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Fault, Rule } from "../../../rules/rule.ts";
import { shown } from "../../../rules/uses.ts";
import { rewrite } from "../../../rules/variable-fixes.ts";
import { bitsOf, type Range } from "../../../topology/address.ts";
import type { KnownFact } from "../../../topology/fact.ts";
import type { Fix } from "../../../topology/finding.ts";
import { asNumber } from "../../../topology/variables.ts";
import { type Cluster, clusterOf, stated } from "../cluster.ts";
import { DEFAULTS, rangeOf, rangesIn } from "../networks.ts";
import { type Family, HOST_PREFIX, IPV4, IPV6 } from "../variables.ts";
import { ask } from "./ask.ts";
import { networkRequests } from "./requests.ts";
import { CONFIG_CHECKS, REFUSED, STALLS } from "./sources.ts";

const USES = ["machines", "pods", "services"] as const;
type Use = (typeof USES)[number];

export const unfitNetwork: Rule = {
  id: "unfit-network",
  title: "A network has the wrong size or IP family",
  why: "The service network and each node's share of the cluster network hold at least 128 addresses, and the machine network 16, or 2 for a single node. The service network is at most a /12, or a /108 in IPv6.",
  remedy: "Change the prefix length. IPv6 ranges go in the variables that end in _v6.",
  sources: [CONFIG_CHECKS, "openshift/assisted-service: internal/network/cidr_validations.go"],
  releaseBlind: true,
  *check({ inventory }): Outcomes {
    const cluster = clusterOf(inventory);
    for (const family of cluster.families) {
      for (const use of USES) {
        const cidr = rangesIn(cluster, family)[use];
        const range = rangeOf(cidr);
        if (cidr?.known && range) yield* judge(cluster, { family, use, cidr, range });
      }
    }
    if (cluster.families.includes(IPV4)) yield* hostPrefix(cluster);
  },
};

interface Stated {
  readonly family: Family;
  readonly use: Use;
  readonly cidr: KnownFact<string>;
  readonly range: Range;
}

function* judge(cluster: Cluster, { family, use, cidr, range }: Stated): Iterable<Fault> {
  const request = networkRequests(family)[use];
  const fault = (flaw: string, consequence: string, ...fixes: Fix[]): Fault => ({
    subject: request.variable,
    severity: "error",
    message: `The ${request.what}, ${shown(cidr)}, ${flaw}.`,
    consequence,
    origin: cidr,
    fixes: [...fixes, ask(request, cidr)],
  });
  if (range.base.kind() !== family.id) {
    const { variable } = request;
    const name = networkRequests(family === IPV4 ? IPV6 : IPV4)[use].variable;
    const commands = [{ type: "rename-variable", variable, name } as const];
    const move = stated(cluster.variables, name) ? [] : [{ title: `Move it to ${name}`, commands }];
    return yield fault(`is not ${family.title}`, REFUSED, ...move);
  }
  if (range.base.toByteArray().every((byte) => byte === 0)) {
    return yield fault("begins at the unspecified address", REFUSED);
  }
  const shortest = family === IPV4 ? 12 : 108;
  if (use === "services" && range.prefix < shortest) {
    return yield fault(`is too large: it must be a /${shortest} or narrower`, REFUSED);
  }
  const hostBits = use !== "machines" ? 7 : cluster.singleNode ? 1 : 4;
  const longest = bitsOf(range.base) - hostBits;
  if (range.prefix > longest)
    yield fault(`is too small: it must be a /${longest} or wider`, STALLS);
}

function* hostPrefix({ variables }: Cluster): Outcomes {
  const fact = variables.value(HOST_PREFIX);
  if (!fact?.known) return;
  const length = asNumber(fact.value) ?? Number.NaN;
  if (Number.isInteger(length) && length >= 1 && length <= 25) return;
  yield {
    subject: HOST_PREFIX,
    severity: "error",
    message: `${HOST_PREFIX} is ${shown(fact)}, and must be a whole number of at most 25.`,
    consequence: Number.isInteger(length) ? STALLS : REFUSED,
    origin: fact,
    fixes: [rewrite([fact], HOST_PREFIX, DEFAULTS.hostPrefix)],
  };
}
