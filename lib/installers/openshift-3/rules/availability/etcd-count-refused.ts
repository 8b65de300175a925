import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { removal } from "../../../../rules/variable-fixes.ts";
import { listOf } from "../../../../topology/wording.ts";
import { BUILD_VARIABLE, buildBefore, compareBuild, installerBuild } from "../../build.ts";
import { installerFiles, STOPS_AT_ONCE } from "../sources.ts";

export const etcdCountRefused: Rule = {
  id: "etcd-count-refused",
  title: "This installer build refuses the number of etcd hosts",
  why: "Builds from 3.7.0-0.126.4 to 3.7.23 accept only 1 or 3 etcd hosts, and those to 3.7.29 only 1, 3 or 5.",
  remedy: "Change the number of etcd hosts, or use a later build.",
  sources: installerFiles("playbooks/common/openshift-cluster/evaluate_groups.yml"),
  releases: ["3.7"],
  *check(context): Outcomes {
    const allowed = refusedEtcdCount(context);
    if (!allowed) return;
    const hosts = context.inventory.members("etcd").map(({ name }) => name);
    yield {
      severity: "error",
      message: `There are ${hosts.length} etcd hosts, and this build of the installer accepts only ${listOf(allowed.map(String), 3, "or")}.`,
      consequence: STOPS_AT_ONCE,
      origin: installerBuild(context.cluster) ?? undefined,
      hosts,
      groups: ["etcd"],
      fixes: [{ ...removal(BUILD_VARIABLE), title: "Plan for the last build of the installer" }],
    };
  },
};

/** The counts that the build accepts, where the plan's is not among them. */
export function refusedEtcdCount({ cluster, inventory, release }: Context): number[] | null {
  if (release !== "3.7" || buildBefore(cluster, "3.7.0-0.126.4")) return null;
  if (compareBuild(cluster, "3.7.29") > 0) return null;
  const allowed = buildBefore(cluster, "3.7.24") ? [1, 3] : [1, 3, 5];
  const { length } = inventory.members("etcd");
  return length === 0 || allowed.includes(length) ? null : allowed;
}
