import { firstDoubt, namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { machinesIn } from "../../../../topology/members.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { buildBefore } from "../../build.ts";
import { runsContainerizedLb } from "../../containerized.ts";
import { until } from "../../releases.ts";
import { isAtomic, isContainerized, switchContainerized } from "./hosts.ts";

export const containerizedLb: Rule = {
  id: "containerized-lb",
  title: "An lb host is containerized",
  why: "The installer can run HAProxy in a container only from 3.5.3 to 3.9. A value among the cluster's variables reaches the lb hosts too.",
  remedy: "Set containerized=false on the lb hosts.",
  sources: [
    "openshift/openshift-ansible: roles/openshift_loadbalancer/tasks/main.yml",
    "Red Hat bug 1298787",
  ],
  releases: until("3.10"),
  *check(context): Outcomes {
    const { topology, cluster, release } = context;
    // 3.1 sets up HAProxy only for several masters.
    if (
      runsContainerizedLb(cluster, release) ||
      (release === "3.1" && topology.members.master.length < 2)
    )
      return;
    const balancers = machinesIn(topology, "lb").filter((machine) => !isAtomic(machine));
    yield* firstDoubt(balancers, ({ containerized }) => containerized.value);
    const affected = balancers.filter(isContainerized);
    const hosts = namesOf(affected);
    if (hosts.length === 0) return;
    const when = release === "3.10" ? "3.10 dropped" : "came in 3.5.3";
    yield {
      severity: "error",
      message: `The lb ${agree(hosts, "host", "hosts")} ${listOf(hosts)} ${agree(hosts, "is", "are")} containerized, which ${when}.`,
      consequence: consequence(context),
      origin: affected[0]?.containerized.value,
      hosts,
      fixes: [{ ...switchContainerized(hosts, false), automatic: true }],
    };
  },
};

function consequence({ release, cluster }: Context): string {
  if (release === "3.10") {
    return "HAProxy is installed from RPMs but given a container's configuration, and does not start.";
  }
  const refuses =
    (release === "3.3" && !buildBefore(cluster, "3.3.31")) ||
    (release === "3.4" && !buildBefore(cluster, "3.4.4")) ||
    release === "3.5";
  return refuses
    ? "The installer refuses it on reaching the load balancers."
    : "The installer skips the HAProxy package, then fails to write its configuration.";
}
