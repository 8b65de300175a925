import { isList, isMapping, type Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { sealed } from "../../../../rules/uses.ts";
import { removal, rewrite, setting } from "../../../../rules/variable-fixes.ts";
import { type KnownFact, knownValue } from "../../../../topology/fact.ts";
import { listOf } from "../../../../topology/wording.ts";
import { between } from "../../releases.ts";
import { installerFiles, STOPS_AT_ONCE, STOPS_PART_WAY } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";
import { NAMED_CERTIFICATES } from "./certificate-on-internal-name.ts";

const OMIT_CAFILE = "openshift_named_certificate_omit_cafile";
const PAIR = ["certfile", "keyfile"];

export const incompleteCertificate: Rule = {
  id: "incomplete-certificate",
  title: "A certificate lacks one of its files",
  why: "Each certificate names its certfile and keyfile. Some also need cafile, the chain that signed them, so that the cluster's own clients can trust them.",
  remedy: "Add the missing keys, with paths on the machine that runs Ansible.",
  sources: installerFiles(
    "roles/openshift_ca/tasks/main.yml",
    "playbooks/init/validate_cert_params.yml",
    "roles/openshift_hosted/tasks/secure/reencrypt.yml",
    "roles/openshift_named_certificates/tasks/main.yml",
  ),
  *check(context): Outcomes {
    for (const [name, keys] of neededKeys(context)) {
      const fact = context.cluster.value(name);
      if (fact && !fact.known) yield { undecided: fact.reason };
      else if (fact && isReadBy(name, context.release)) yield* lackingKeys(name, fact, keys);
    }
    if (context.release === "3.11") yield* lackingChain(context);
  },
};

function neededKeys({ cluster, release }: Context): [name: string, keys: readonly string[]][] {
  const chain = [...PAIR, "cafile"];
  const reencrypts =
    knownValue(cluster.text("openshift_hosted_registry_routetermination")) === "reencrypt";
  return [
    [NAMED_CERTIFICATES, PAIR],
    ["openshift_master_ca_certificate", PAIR],
    [
      "openshift_hosted_router_certificate",
      between("3.2", "3.4").some((one) => one === release) ? chain : PAIR,
    ],
    ["openshift_hosted_registry_routecertificates", reencrypts ? chain : []],
  ];
}

function* lackingKeys(name: string, fact: KnownFact<Value>, keys: readonly string[]): Outcomes {
  const certificates = (isList(fact.value) ? fact.value : [fact.value]).filter(isMapping);
  const lacking = keys.filter((key) =>
    certificates.some((one) => !(key in one) && Object.keys(one).length > 0),
  );
  if (lacking.length === 0) return;
  yield {
    subject: name,
    severity: "error",
    message: `${name} lacks ${listOf(lacking)}.`,
    consequence: STOPS_PART_WAY,
    origin: fact,
    fixes: [removal(name)],
  };
}

function* lackingChain({ cluster }: Context): Outcomes {
  const stated = cluster.list(NAMED_CERTIFICATES);
  const fact = stated && sealed(stated);
  const omitted = cluster.value(OMIT_CAFILE);
  // The installer tests this one without the bool filter.
  if (!fact?.known || (omitted && (!omitted.known || omitted.value))) return;
  const [first, ...others] = fact.value;
  if (!isMapping(first) || fact.value.some((one) => isMapping(one) && "cafile" in one)) return;
  const suggestion = "/path/to/ca.crt";
  yield {
    subject: "cafile",
    severity: "error",
    message: `No certificate in ${NAMED_CERTIFICATES} has a cafile.`,
    consequence: STOPS_AT_ONCE,
    origin: fact,
    variables: [OMIT_CAFILE],
    fixes: [
      {
        ...rewrite([fact], NAMED_CERTIFICATES, [{ ...first, cafile: suggestion }, ...others]),
        title: "Add the authority's certificate",
        ask: { label: "Path of the authority's certificate", suggestion },
      },
      { ...setting(OMIT_CAFILE, true), title: "Say that a public authority signed it" },
    ],
  };
}
