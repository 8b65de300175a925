import { aimsAtHighAvailability } from "../../../../rules/availability/lanes.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { shown } from "../../../../rules/uses.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { byDefault, type KnownFact, knownValue } from "../../../../topology/fact.ts";
import { machinesIn } from "../../../../topology/members.ts";
import { CLUSTER_METHOD } from "../../endpoints.ts";
import { until } from "../../releases.ts";
import { installerFiles } from "../sources.ts";

const PASSWORD = "openshift_master_cluster_password";

export const clusterMethod: Rule = {
  id: "cluster-method",
  title: "Several masters have no usable cluster method",
  why: "Up to 3.6 the installer must be told how several masters work together. Only 3.1 still has Pacemaker.",
  remedy: `Set ${CLUSTER_METHOD}=native.`,
  sources: installerFiles(
    "roles/openshift_master/tasks/main.yml",
    "roles/openshift_master_cluster/tasks/main.yml",
  ),
  releases: until("3.7"),
  *check(context): Outcomes {
    const { topology, cluster, inventory, release } = context;
    if (!aimsAtHighAvailability(topology)) return;
    const method = cluster.text(CLUSTER_METHOD);
    if (method && !method.known) return yield { undecided: method.reason };
    if (!method && release === "3.7") return;
    const vault = inventory.vaultFor(cluster.subject);
    if (!method && vault)
      return yield { undecided: `${vault} is encrypted, and may set ${CLUSTER_METHOD}` };
    const message = method
      ? objection(context, method)
      : `There are ${topology.members.master.length} masters, but ${CLUSTER_METHOD} is not set.`;
    if (!message) return;
    const origin = method ?? byDefault(null, CLUSTER_METHOD);
    yield {
      severity: "error",
      message,
      consequence: "The installer stops while it configures the masters.",
      origin,
      groups: ["masters"],
      fixes: [{ ...rewrite([origin], CLUSTER_METHOD, "native"), automatic: !method }],
    };
  },
};

function objection(context: Context, method: KnownFact<string>): string | null {
  const { topology, cluster, inventory, release } = context;
  if (method.value === "native") return null;
  if (method.value !== "pacemaker")
    return `${CLUSTER_METHOD} is ${shown(method)}, which is no method.`;
  if (release !== "3.1") return "The masters are to use Pacemaker, which was dropped in 3.2.";
  if (machinesIn(topology, "master").some(({ containerized }) => knownValue(containerized.value))) {
    return "Pacemaker cannot run containerized masters.";
  }
  return cluster.has(PASSWORD) || inventory.vaultFor(cluster.subject)
    ? null
    : `Pacemaker needs ${PASSWORD}, which is not set.`;
}
