import { isTemplate } from "../../../../inventory/template.ts";
import type { Value } from "../../../../inventory/value.ts";

import { firstDoubt, namesOf } from "../../../../rules/machines.ts";
import { isDnsName } from "../../../../rules/names/dns-name.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import {
  blame,
  type KnownUse,
  knownUsesOf,
  ownersOf,
  shown,
  usesOf,
} from "../../../../rules/uses.ts";
import { asking, automatic, rewrite } from "../../../../rules/variable-fixes.ts";
import { isAddress } from "../../../../topology/address.ts";
import { type Fact, knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { CLUSTER_HOSTNAME, PUBLIC_HOSTNAME, SUBDOMAIN } from "../../endpoints.ts";
import { atLeast, atMost } from "../../releases.ts";
import { loggingEnabled, metricsEnabled } from "../../switches.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";

const HOSTNAME = "openshift_hostname";

/** The names that become routes, each while its component is installed. */
function routeNames({ cluster, release }: Context): string[] {
  const on = (enabled: Fact<boolean>, name: string): string[] =>
    knownValue(enabled) ? [name] : [];
  return [
    SUBDOMAIN,
    "osm_default_subdomain",
    ...on(
      cluster.flag("openshift_hosted_manage_registry", true),
      "openshift_hosted_registry_routehost",
    ),
    ...on(metricsEnabled(cluster, release), "openshift_metrics_hawkular_hostname"),
    ...on(loggingEnabled(cluster, release), "openshift_logging_kibana_hostname"),
  ];
}

export const invalidHostname: Rule = {
  id: "invalid-hostname",
  title: "A hostname setting is not a plain DNS name",
  why: "The installer builds URLs, certificates and routes from these names, adding the scheme, the port and the wildcard itself. A host's public name may have 63 characters.",
  remedy: "Write the bare name, such as apps.example.com.",
  sources: installerFiles(
    SANITY_CHECKS,
    "roles/openshift_facts/library/openshift_facts.py",
    "roles/openshift_hosted/tasks/router.yml",
  ),
  *check(context): Outcomes {
    for (const name of [CLUSTER_HOSTNAME, PUBLIC_HOSTNAME, ...routeNames(context)]) {
      if (!context.inventory.definitions.has(name) || !isReadBy(name, context.release)) continue;
      yield* firstDoubt(usesOf(context, name), (use) => use);
      for (const use of knownUsesOf(context, name)) yield* malformed(name, use);
    }
    if (atLeast(context.release, "3.7")) yield* overlong(context, "openshift_public_hostname", 63);
    if (atMost(context.release, "3.9"))
      yield* overlong(context, HOSTNAME, atMost(context.release, "3.6") ? 64 : 63);
  },
};

function* malformed(name: string, use: KnownUse): Outcomes {
  const text = asText(use.value) ?? "";
  const route = name !== CLUSTER_HOSTNAME && name !== PUBLIC_HOSTNAME;
  // Resolvers put up with capitals and underscores; the API's check of a route does not.
  const valid = route ? isDnsName(text) : /^[\w.-]+$/.test(text) || isAddress(text);
  if (text === "" || valid) return;
  const bare = text
    .trim()
    .replace(/^\w+:\/\/|^\*?\./, "")
    .replace(/[:/].*|\.$/, "")
    .toLowerCase();
  const sure = isDnsName(bare) && !use.secret;
  yield {
    subject: name,
    severity: "error",
    message: `${name} is ${shown(use)}, which is not a plain ${route ? "lower-case " : ""}DNS name.`,
    consequence: route
      ? "The API refuses the routes that are made from it."
      : "The API's URL and certificate are malformed, and the masters do not start.",
    ...blame([use]),
    fixes: [
      sure
        ? automatic(rewrite([use], name, bare))
        : asking([use], name, route ? "apps.example.com" : "api.example.com"),
    ],
  };
}

function* overlong(context: Context, name: string, longest: number): Outcomes {
  const isLong = (value: Value): boolean => typeof value === "string" && value.length > longest;
  const definitions = context.inventory.definitions.get(name) ?? [];
  if (
    !definitions.some(
      ({ value }) => isLong(value) || (typeof value === "string" && isTemplate(value)),
    )
  )
    return;
  // A node's own name has a rule of its own.
  const uses = knownUsesOf(context, name).filter(
    ({ value, scope }) =>
      isLong(value) &&
      !(name === HOSTNAME && context.topology.machines.get(scope.subject.name)?.node),
  );
  if (uses.length === 0) return;
  yield {
    subject: name,
    severity: "error",
    message: `${name} is longer than ${longest} characters on ${listOf(namesOf(ownersOf(uses)))}.`,
    consequence: STOPS_AT_ONCE,
    ...blame(uses),
    fixes: [
      {
        title: `Remove ${name} there`,
        commands: [{ type: "unset-variable", target: ownersOf(uses), name }],
      },
    ],
  };
}
