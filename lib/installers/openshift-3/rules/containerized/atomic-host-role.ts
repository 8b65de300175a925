import { hostOwner } from "../../../../inventory/owners.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { machinesIn } from "../../../../topology/members.ts";
import type { Machine } from "../../../../topology/model.ts";
import type { Role } from "../../../../topology/roles.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { runsContainerizedLb } from "../../containerized.ts";
import { atLeast } from "../../releases.ts";
import { installerFiles } from "../sources.ts";
import { isAtomic } from "./hosts.ts";

export const atomicHostRole: Rule = {
  id: "atomic-host-role",
  title: "Atomic Host cannot take this role",
  why: "Atomic Host installs no RPMs. The NFS server always needs them, HAProxy does outside 3.5.3 to 3.9, and from 3.10 so does etcd on a host that is no master.",
  remedy: "Give the role to a host that runs RHEL or CentOS.",
  sources: installerFiles(
    "roles/openshift_loadbalancer/tasks/main.yml",
    "playbooks/openshift-etcd/private/config.yml",
    "roles/openshift_storage_nfs/tasks/main.yml",
  ),
  *check(context): Outcomes {
    for (const [role, service, candidates] of needingPackages(context)) {
      const machines = candidates.filter(isAtomic);
      const hosts = namesOf(machines);
      if (hosts.length === 0) continue;
      const target = hosts.map(hostOwner);
      yield {
        subject: role,
        severity: "error",
        message: `${listOf(hosts)} ${agree(hosts, "runs", "run")} Atomic Host, where this release cannot install ${service}.`,
        consequence: `The installer stops on reaching the ${role} hosts.`,
        origin: machines[0]?.hardware.os ?? undefined,
        hosts,
        groups: [role],
        fixes: [
          {
            title: `Plan RHEL for ${listOf(hosts, 1)}`,
            commands: [{ type: "set-variable", target, name: "slipway_os", value: "rhel" }],
          },
        ],
      };
    }
  },
};

function* needingPackages({
  topology,
  cluster,
  release,
}: Context): Iterable<[Role, string, Machine[]]> {
  yield ["nfs", "an NFS server", machinesIn(topology, "nfs")];
  if (!runsContainerizedLb(cluster, release)) yield ["lb", "HAProxy", machinesIn(topology, "lb")];
  if (!atLeast(release, "3.10")) return;
  const alone = machinesIn(topology, "etcd").filter(({ roles }) => !roles.includes("master"));
  yield ["etcd", "etcd apart from a master", alone];
}
