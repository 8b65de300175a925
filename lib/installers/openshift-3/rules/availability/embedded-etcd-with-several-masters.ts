import { giveRole } from "../../../../rules/availability/lanes.ts";
import { oddAtMost } from "../../../../rules/availability/no-etcd.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { namesIn } from "../../../../topology/members.ts";
import { until } from "../../releases.ts";
import { installerFiles } from "../sources.ts";

export const embeddedEtcdWithSeveralMasters: Rule = {
  id: "embedded-etcd-with-several-masters",
  title: "Several masters have no etcd in common",
  why: "With no etcd group each master is configured with an embedded store, and the installer never joins these.",
  remedy: "Give the etcd role to three hosts. They may be the masters.",
  sources: installerFiles("roles/openshift_master/templates/master.yaml.v1.j2"),
  releases: until("3.7"),
  *check({ topology }): Outcomes {
    const hosts = namesIn(topology, "master");
    if (topology.datastore.kind !== "embedded" || hosts.length < 2) return;
    if (topology.unseen.includes("etcd")) {
      return yield { undecided: "a dynamic inventory may add etcd hosts" };
    }
    yield {
      severity: "error",
      message: `There are ${hosts.length} masters, but no host has the etcd role.`,
      consequence: "The masters share no datastore, so they never form one cluster.",
      hosts,
      groups: ["etcd"],
      fixes: [giveRole(hosts.slice(0, oddAtMost(hosts.length)), "etcd")],
    };
  },
};
