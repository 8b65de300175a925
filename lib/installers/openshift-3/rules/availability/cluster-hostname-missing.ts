import { aimsAtHighAvailability, endpointFixes } from "../../../../rules/availability/lanes.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { asking, setting } from "../../../../rules/variable-fixes.ts";
import { byDefault } from "../../../../topology/fact.ts";
import { buildBefore } from "../../build.ts";
import { CLUSTER_HOSTNAME, PUBLIC_HOSTNAME } from "../../endpoints.ts";
import { mastersToConfigure } from "../../groups.ts";
import { installerFiles, STOPS_AT_ONCE } from "../sources.ts";

export const clusterHostnameMissing: Rule = {
  id: "cluster-hostname-missing",
  title: "Several masters have no name in common",
  why: "Without the two cluster hostnames each master uses its own name. Neither is taken from the lb group, nor the public one from the other.",
  remedy: `Set ${CLUSTER_HOSTNAME} and ${PUBLIC_HOSTNAME} to names that lead to the load balancer.`,
  sources: installerFiles(
    "roles/openshift_facts/library/openshift_facts.py",
    "roles/openshift_sanitize_inventory/tasks/main.yml",
  ),
  *check(context): Outcomes {
    const { topology, inventory, cluster } = context;
    const { hostname, publicHostname } = topology.api;
    if (!aimsAtHighAvailability(topology) || (hostname && publicHostname)) return;
    const vault = inventory.vaultFor(cluster.subject);
    if (vault)
      return yield { undecided: `${vault} is encrypted, and may set the cluster hostnames` };
    if (!hostname) return yield noEndpoint(context);
    const same = hostname.definition?.value;
    yield {
      subject: "public",
      severity: "warning",
      message: `There are ${topology.members.master.length} masters, but ${PUBLIC_HOSTNAME} is not set.`,
      consequence:
        "Logins and the console are redirected to single masters, past the load balancer.",
      origin: byDefault(null, PUBLIC_HOSTNAME),
      location: hostname.definition?.location,
      fixes: [
        ...(typeof same === "string" && !hostname.secret ? [setting(PUBLIC_HOSTNAME, same)] : []),
        asking([], PUBLIC_HOSTNAME, "console.example.com"),
      ],
    };
  },
};

function noEndpoint(context: Context): Fault {
  const { topology, cluster, release } = context;
  const { master, lb } = topology.members;
  const refused =
    release === "3.11" &&
    !buildBefore(cluster, "3.11.155") &&
    mastersToConfigure(topology).length > 1;
  const lack = lb[0] ? `nothing points at the lb host ${lb[0].machine.name}` : "no load balancer";
  return {
    severity: refused ? "error" : "warning",
    message: `There are ${master.length} masters, but ${lack}: ${CLUSTER_HOSTNAME} is not set.`,
    consequence: refused
      ? STOPS_AT_ONCE
      : `The install passes, but every node talks to ${master[0]?.machine.name} alone.`,
    origin: byDefault(null, CLUSTER_HOSTNAME),
    groups: ["masters", "lb"],
    variables: topology.api.publicHostname ? [] : [PUBLIC_HOSTNAME],
    fixes: endpointFixes(context),
  };
}
