import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Rule } from "../../../rules/rule.ts";
import { removal, rewrite } from "../../../rules/variable-fixes.ts";
import { knownValue } from "../../../topology/fact.ts";
import { agree, listOf } from "../../../topology/wording.ts";
import { clusterOf, stated } from "../cluster.ts";
import { ARCHITECTURE, FAMILIES, PLATFORM, vipsOf } from "../variables.ts";
import { AGENT_CHECKS, CLUSTER_CHECKS, REFUSED } from "./sources.ts";

export const wrongPlatform: Rule = {
  id: "wrong-platform",
  title: "The platform does not fit the cluster",
  why: "Only the platform baremetal has virtual IPs. A single node, and hosts of the architectures ppc64le and s390x, need the platform none.",
  remedy: "Use baremetal with two virtual IPs, or none without any.",
  sources: [AGENT_CHECKS, CLUSTER_CHECKS],
  releaseBlind: true,
  *check({ inventory }): Outcomes {
    const { variables, platform, usesVips, singleNode } = clusterOf(inventory);
    if (!platform.known) return yield { undecided: platform.reason };
    const architecture = knownValue(stated(variables, ARCHITECTURE));
    const foreign = architecture === "ppc64le" || architecture === "s390x";
    const vips = FAMILIES.flatMap(vipsOf).filter((name) => stated(variables, name));
    const unset = removal(...vips);
    if (usesVips && (singleNode || foreign)) {
      const { commands } = rewrite([platform], PLATFORM, "none");
      yield {
        severity: "error",
        message: `${singleNode ? "A single node" : `The architecture ${architecture}`} cannot use the platform baremetal, or its virtual IPs.`,
        consequence: REFUSED,
        origin: platform,
        fixes: [{ title: "Use the platform none", commands: [...commands, ...unset.commands] }],
      };
    } else if (platform.value === "none" && vips.length > 0) {
      yield {
        subject: "vips",
        severity: "warning",
        message: `${listOf(vips)} ${agree(vips, "is", "are")} set, but the platform none has no virtual IPs.`,
        consequence: `The export leaves ${agree(vips, "it", "them")} out, and nothing answers there.`,
        origin: stated(variables, vips[0] ?? "") ?? undefined,
        variables: [...vips, PLATFORM],
        fixes: [
          ...(singleNode || foreign ? [] : [rewrite([platform], PLATFORM, "baremetal")]),
          unset,
        ],
      };
    }
  },
};
