import { isList, type Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Fault, Rule } from "../../../../rules/rule.ts";
import { removal } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { atLeast } from "../../releases.ts";
import { unlessHidden } from "../conditions.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE, STOPS_PART_WAY } from "../sources.ts";

const AUTH = "openshift_master_session_auth_secrets";
const ENCRYPTION = "openshift_master_session_encryption_secrets";

export const sessionSecrets: Rule = {
  id: "session-secrets",
  title: "The session secrets are malformed",
  why: "They come as two lists of equal length. A signing secret has at least 32 characters, and an encryption secret 16, 24 or 32.",
  remedy: "Correct both lists, or remove them, and the installer makes its own.",
  sources: installerFiles(SANITY_CHECKS, "roles/openshift_facts/library/openshift_facts.py"),
  *check(context): Outcomes {
    const { cluster, release } = context;
    const auth = cluster.value(AUTH);
    const encryption = cluster.value(ENCRYPTION);
    if (!auth && !encryption) return;
    const doubt = [auth, encryption].find((fact) => fact && !fact.known);
    if (doubt && !doubt.known) return yield { undecided: doubt.reason };
    const message = problemOf(knownValue(auth), knownValue(encryption));
    if (!message) return;
    const fault: Fault = {
      severity: "error",
      message,
      consequence: atLeast(release, "3.10") ? STOPS_AT_ONCE : STOPS_PART_WAY,
      origin: auth ?? encryption ?? undefined,
      variables: [AUTH, ENCRYPTION],
      fixes: [{ ...removal(AUTH, ENCRYPTION), title: "Let the installer make them" }],
    };
    yield auth && encryption ? fault : unlessHidden(context, fault);
  },
};

function problemOf(auth: Value | undefined, encryption: Value | undefined): string | undefined {
  if (!isList(auth) || !isList(encryption) || auth.length !== encryption.length) {
    return `${AUTH} and ${ENCRYPTION} are not two lists of equal length.`;
  }
  const lengthOf = (secret: Value): number => asText(secret)?.length ?? 0;
  if (auth.some((secret) => lengthOf(secret) < 32))
    return `A secret in ${AUTH} has fewer than 32 characters.`;
  if (encryption.every((secret) => [16, 24, 32].includes(lengthOf(secret)))) return undefined;
  return `A secret in ${ENCRYPTION} does not have 16, 24 or 32 characters.`;
}
