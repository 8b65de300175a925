import { isList, isMapping, type Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { knownUsesOf, variablesIn } from "../../../../rules/uses.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";

const ALLOWED = "openshift_master_image_policy_allowed_registries_for_import";
const POLICY = "openshift_master_image_policy_config";
const REGISTRY_VARIABLES = [
  "openshift_metrics_image_prefix",
  "openshift_logging_image_prefix",
  "openshift_service_catalog_image_prefix",
  "openshift_docker_insecure_registries",
];

export const unlistedRegistry: Rule = {
  id: "unlisted-registry",
  title: "A registry is not among those allowed for import",
  why: "Once the image policy lists the registries that images may be imported from, those that the cluster itself uses must be on the list.",
  remedy: `Add the registry's host to ${ALLOWED}.`,
  sources: installerFiles(SANITY_CHECKS),
  releases: ["3.11"],
  *check(context): Outcomes {
    const { cluster } = context;
    const listed = cluster.list(ALLOWED);
    if (listed && !listed.known) return yield { undecided: listed.reason };
    const allowed = listed?.value ?? fromPolicy(context);
    if (!allowed) return;
    const patterns = allowed.flatMap((pattern) => asText(pattern) ?? []);
    const uses = REGISTRY_VARIABLES.flatMap((name) => knownUsesOf(context, name));
    const unlisted = uses.flatMap((use) => {
      const hosts = (isList(use.value) ? use.value : [use.value]).flatMap(hostOf);
      return hosts
        .filter((host) => !patterns.some((one) => matchesGlob(host, one)))
        .map((host) => ({ use, host }));
    });
    const hosts = [...new Set(unlisted.map(({ host }) => host))];
    if (hosts.length === 0) return;
    const names = variablesIn(unlisted.map(({ use }) => use));
    yield {
      severity: "error",
      message: `The image policy does not allow the registry in ${listOf(names)}.`,
      consequence: STOPS_AT_ONCE,
      origin: listed ?? cluster.value(POLICY) ?? undefined,
      variables: names,
      fixes: [{ ...setting(ALLOWED, [...patterns, ...hosts]), title: "Allow it" }],
    };
  },
};

function fromPolicy({ cluster }: Context): readonly Value[] | undefined {
  const entries = knownValue(cluster.mapping(POLICY))?.allowedRegistriesForImport;
  return isList(entries)
    ? entries.map((entry) => (isMapping(entry) ? (entry.domainName ?? null) : null))
    : undefined;
}

function hostOf(registry: Value): string[] {
  const host = /^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(asText(registry) ?? "")?.[1];
  return host ? [host.toLowerCase()] : [];
}

/** Only `*` is a wildcard here. The pattern's port plays no part. */
function matchesGlob(host: string, pattern: string): boolean {
  const [head = "", ...parts] = pattern.replace(/:[^:]*$/, "").split("*");
  const tail = parts.pop();
  if (tail === undefined) return host === head;
  return host.startsWith(head) && host.endsWith(tail) && parts.every((part) => host.includes(part));
}
