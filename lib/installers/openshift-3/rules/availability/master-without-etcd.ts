import { giveRole } from "../../../../rules/availability/lanes.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { BUILD_VARIABLE, installerBuild } from "../../build.ts";
import { mastersToConfigure } from "../../groups.ts";

const MENDED_BUILD = "3.10.0-0.58.0";

export const masterWithoutEtcd: Rule = {
  id: "master-without-etcd",
  title: "This installer build crashes on a master without etcd",
  why: "Build 3.10.0-0.54.0 reads a variable on every master that only the etcd install sets. With any other build such a master is sound.",
  remedy: "Use a later build of the installer.",
  sources: ["Red Hat bug 1584084", "openshift/openshift-ansible: pull request 8573"],
  releases: ["3.10"],
  *check({ topology, cluster }): Outcomes {
    const build = installerBuild(cluster);
    if (!build?.known || !/\b3\.10\.0-0\.54\.0\b/.test(build.value)) return;
    const scalingUp = topology.members.master.some(({ joining }) => joining);
    // The master scale-up installs no etcd, whatever the host's roles.
    const hosts = mastersToConfigure(topology)
      .filter(({ roles }) => scalingUp || !roles.includes("etcd"))
      .map(({ name }) => name);
    if (hosts.length === 0 || topology.members.etcd.length === 0) return;
    yield {
      severity: "error",
      message: `${listOf(hosts)} ${agree(hosts, "becomes a master", "become masters")} without etcd, on which installer build 3.10.0-0.54.0 crashes.`,
      consequence: "The run stops at an undefined variable while it configures the control plane.",
      origin: build,
      hosts,
      fixes: [
        {
          ...rewrite([build], BUILD_VARIABLE, MENDED_BUILD),
          title: `Plan for build ${MENDED_BUILD}`,
        },
        ...(scalingUp ? [] : [giveRole(hosts, "etcd")]),
      ],
    };
  },
};
