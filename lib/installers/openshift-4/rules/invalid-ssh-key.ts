import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Rule } from "../../../rules/rule.ts";
import { removal } from "../../../rules/variable-fixes.ts";
import { stated } from "../cluster.ts";
import { SSH_KEY } from "../variables.ts";
import { ask } from "./ask.ts";
import { CLUSTER_CHECKS, REFUSED, VALUE_CHECKS } from "./sources.ts";

const KEY_LINE = /^(\S+)[ \t]+((?:[a-z\d+/]{4})*(?:[a-z\d+/]{3}=|[a-z\d+/]{2}==)?)(?:[ \t].*)?$/i;
const EXAMPLE = `ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI${"A".repeat(43)} you@example.com`;

/** How many length-prefixed fields each type of key has, its name among them. */
const FIELDS = new Map([
  ["ssh-ed25519", 2],
  ["ssh-rsa", 3],
  ["ssh-dss", 5],
  ...[256, 384, 521].map((bits) => [`ecdsa-sha2-nistp${bits}`, 3] as const),
]);

/** A key that was cut short as it was copied still looks like one, so its fields are counted. */
function isPublicKey(line: string): boolean {
  const [, type = "", encoded = ""] = KEY_LINE.exec(line) ?? [];
  const blob = atob(encoded);
  const bytes = new DataView(Uint8Array.from(blob, (char) => char.charCodeAt(0)).buffer);
  let [end, fields] = [0, 0];
  for (; end + 4 <= blob.length; fields++) end += 4 + bytes.getUint32(end);
  return end === blob.length && fields === FIELDS.get(type) && blob.startsWith(type, 4);
}

export const invalidSshKey: Rule = {
  id: "invalid-ssh-key",
  title: "The SSH key is not a public key",
  why: "The install-config holds the key itself, as a line of authorized_keys does. It takes neither a file's path nor a private key.",
  remedy: "Paste the text of a .pub file.",
  sources: [VALUE_CHECKS, CLUSTER_CHECKS],
  releaseBlind: true,
  *check({ cluster }): Outcomes {
    const key = stated(cluster, SSH_KEY);
    if (!key) return;
    if (!key.known) return yield { undecided: key.reason };
    const lines = key.value.trim().split(/\s*\n\s*/);
    if (lines.every(isPublicKey)) return;
    yield {
      severity: "error",
      message: `${SSH_KEY} is not the whole text of a public key.`,
      consequence: REFUSED,
      origin: key,
      fixes: [
        ask({ variable: SSH_KEY, what: "public key", example: EXAMPLE }, key),
        removal(SSH_KEY),
      ],
    };
  },
};
