import { isList, isMapping, type Mapping } from "../../../../inventory/value.ts";
import { firstDoubt } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { shown } from "../../../../rules/uses.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix, Severity } from "../../../../topology/finding.ts";
import { asText } from "../../../../topology/variables.ts";
import { CLUSTER_HOSTNAME, PUBLIC_HOSTNAME } from "../../endpoints.ts";
import { installerFiles } from "../sources.ts";

export const NAMED_CERTIFICATES = "openshift_master_named_certificates";

export const certificateOnInternalName: Rule = {
  id: "certificate-on-internal-name",
  title: "A named certificate covers the API's internal name",
  why: "Nodes and masters reach the API by its internal name, and trust only the cluster's own authority there. A certificate of yours belongs on the public name, so the two names must differ.",
  remedy: `Give ${CLUSTER_HOSTNAME} a name that the certificate does not cover, and keep the certificate's name in ${PUBLIC_HOSTNAME}.`,
  sources: [
    ...installerFiles("roles/lib_utils/filter_plugins/oo_filters.py"),
    "github.com/openshift/openshift-ansible/issues/1082",
    "github.com/openshift/openshift-ansible/issues/1595",
  ],
  *check({ cluster, topology: { api, members } }): Outcomes {
    const certificates = cluster.list(NAMED_CERTIFICATES);
    if (!certificates) return;
    const internal = api.hostname ?? members.master[0]?.machine.hostname;
    yield* firstDoubt([certificates, internal ?? null], (fact) => fact);
    if (!certificates.known || !internal?.known) return;
    const name = internal.value.toLowerCase();
    const outside = knownValue(api.publicHostname)?.toLowerCase();
    const severities = certificates.value
      .filter(isMapping)
      .map((one) => severityOf(one, name, outside, api.hostname !== null));
    const severity = severities.includes("error") ? "error" : severities.find((one) => one);
    if (!severity) return;
    yield {
      severity,
      message: `A certificate in ${NAMED_CERTIFICATES} ${severity === "error" ? "is" : "may be"} served for ${shown(internal)}, the name by which the cluster itself reaches the API.`,
      consequence:
        "Nodes and masters reject it as signed by an unknown authority, and the install fails.",
      origin: certificates,
      variables: [CLUSTER_HOSTNAME, PUBLIC_HOSTNAME],
      fixes: internal.secret ? [] : [splitNames(name, outside)],
    };
  },
};

function severityOf(
  { names, cafile }: Mapping,
  internal: string,
  outside: string | undefined,
  stated: boolean,
): Severity | undefined {
  // Without `names` they are read from the file, which is there to serve the public name.
  if (!isList(names)) {
    if (outside === internal) return stated && cafile === undefined ? "error" : "warning";
    return outside === undefined && !stated ? "warning" : undefined;
  }
  const covered = names.map((name) => asText(name)?.toLowerCase());
  if (covered.includes(internal)) return "error";
  if (!covered.includes(internal.replace(/^[^.]+/, "*"))) return undefined;
  return cafile === undefined ? "error" : "warning";
}

function splitNames(name: string, outside: string | undefined): Fix {
  const suggestion = name.replace(/^[^.]+/, "api.internal");
  return {
    title: "Give the API another internal name",
    commands: [
      ...setting(CLUSTER_HOSTNAME, suggestion).commands,
      ...(outside === undefined ? setting(PUBLIC_HOSTNAME, name).commands : []),
    ],
    ask: { label: "A name for the API that the certificate does not cover", suggestion },
  };
}
