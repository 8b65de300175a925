import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Rule } from "../../../rules/rule.ts";
import { rewrite } from "../../../rules/variable-fixes.ts";
import { CLUSTER_GROUP } from "../groups.ts";
import { isPullSecret, pullSecretOf } from "../pull-secret.ts";
import { PULL_SECRET } from "../variables.ts";
import { ask } from "./ask.ts";
import { VALUE_CHECKS } from "./sources.ts";

const EXAMPLE = '{"auths":{"quay.io":{"auth":"…"}}}';

export const pullSecret: Rule = {
  id: "pull-secret",
  title: "The pull secret is missing or malformed",
  why: "The hosts fetch OpenShift's images with it. It is JSON that holds, under auths, a login for each registry.",
  remedy:
    "Copy it from console.redhat.com into the plan, or keep it out and paste it into the exported file.",
  sources: [VALUE_CHECKS],
  releaseBlind: true,
  *check({ cluster }): Outcomes {
    const secret = pullSecretOf(cluster);
    if (secret && !secret.known) return yield { undecided: secret.reason };
    if (secret && isPullSecret(secret.value)) return;
    const keepOut = rewrite(secret ? [secret] : [], PULL_SECRET, `{{ vault_${PULL_SECRET} }}`);
    yield {
      subject: secret ? "malformed" : "missing",
      severity: secret ? "error" : "warning",
      message: secret
        ? "The pull secret is not JSON with a login under auths."
        : "The plan has no pull secret.",
      consequence: "The export leaves a blank, which must be filled in before the image is built.",
      origin: secret ?? undefined,
      groups: secret ? [] : [CLUSTER_GROUP],
      variables: [PULL_SECRET],
      fixes: [
        { ...keepOut, title: "Keep it out of the plan" },
        ask({ variable: PULL_SECRET, what: "pull secret", example: EXAMPLE }, secret),
      ],
    };
  },
};
