import { parseRange, printRange } from "../../topology/address.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { shown } from "../uses.ts";
import { asking, automatic, rewrite } from "../variable-fixes.ts";

const EXAMPLES = {
  pod: "10.128.0.0/14",
  service: "172.30.0.0/16",
  machine: "192.0.2.0/24",
  reserved: "172.29.0.0/16",
} as const;

export const invalidRange: Rule = {
  id: "invalid-range",
  title: "A network is not a valid range",
  why: "A network is written as its first address, a slash and a prefix length. Anything else is refused; an address from the middle of the range is at best rounded down.",
  remedy: "Write the range in CIDR form, such as 10.128.0.0/14.",
  sources: ["openshift/origin: pkg/network/apis/network/validation/validation.go"],
  *check({ topology }): Outcomes {
    for (const { kind, title, cidr } of topology.networks) {
      if (!cidr.known) {
        yield { undecided: cidr.reason };
        continue;
      }
      const range = parseRange(cidr.value);
      const { variable } = cidr;
      if (!range) {
        yield {
          subject: title,
          severity: "error",
          message: `The ${title} is ${shown(cidr)}, which is not a range such as ${EXAMPLES[kind]}.`,
          consequence: "The control plane cannot read its configuration, and does not start.",
          origin: cidr,
          fixes: variable ? [asking([cidr], variable, EXAMPLES[kind])] : [],
        };
        continue;
      }
      const whole = printRange(range);
      if (kind === "reserved" || cidr.secret || whole === `${range.base}/${range.prefix}`) continue;
      yield {
        subject: title,
        severity: "warning",
        message: `The ${title}, ${cidr.value}, does not begin at that address: it stands for ${whole}.`,
        consequence:
          "The cluster uses addresses below the one written, where it takes the range at all.",
        origin: cidr,
        fixes: variable ? [automatic(rewrite([cidr], variable, whole))] : [],
      };
    }
  },
};
