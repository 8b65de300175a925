import type { Host, Inventory } from "../../../../inventory/model.ts";
import { hostOwner } from "../../../../inventory/owners.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { type Fact, knownValue } from "../../../../topology/fact.ts";
import { Variables } from "../../../../topology/variables.ts";
import { agree, count, listOf } from "../../../../topology/wording.ts";
import { holds } from "../../pools.ts";
import { DEFAULT_SELECTOR, defaultProjectSelector } from "../../projects.ts";
import { atLeast, since } from "../../releases.ts";
import { GLUSTER_GROUPS, membersOfBoth, membersOutside } from "../groups/installer-groups.ts";
import { installerFiles, STOPS_PART_WAY } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";
import { glusterFlag } from "./volumes.ts";

const DEVICES = "glusterfs_devices";
const DOCKER_DISK = "container_runtime_docker_storage_setup_device";
const ADDRESS = "glusterfs_ip";

export const glusterfsHosts: Rule = {
  id: "glusterfs-hosts",
  title: "A GlusterFS group cannot form a cluster",
  why: "GlusterFS keeps three copies, each on a bare disk of another host. Unless it is an outside cluster, it runs as pods, so its hosts must be nodes.",
  remedy: `List three or more nodes in the group, each with ${DEVICES}.`,
  sources: installerFiles(
    "roles/openshift_storage_glusterfs/tasks/glusterfs_deploy.yml",
    "roles/openshift_storage_glusterfs/templates/topology.json.j2",
  ),
  releases: since("3.6"),
  *check(context): Outcomes {
    const { inventory, cluster } = context;
    for (const group of GLUSTER_GROUPS) {
      if (inventory.members(group).length === 0) continue;
      const flag = (suffix: string, usual = true): Fact<boolean> =>
        glusterFlag(cluster, group, suffix, usual);
      const native = flag("is_native");
      if (!native.known) yield { undecided: native.reason };
      else if (native.value) yield* checkPods(context, group);
      else if (knownValue(flag("heketi_topology_load"))) yield* checkAddresses(context, group);
      if (knownValue(native))
        yield* checkProjectSelector(context, group, flag("use_default_selector", false));
      if (knownValue(flag("heketi_topology_load"))) yield* checkDevices(context, group);
      if (isReadBy(DOCKER_DISK, context.release)) yield* checkDockerDisk(context, group);
    }
  },
};

function* checkPods({ inventory, topology }: Context, group: string): Outcomes {
  if (topology.unseen.includes("node"))
    return yield { undecided: "a dynamic inventory may supply more hosts" };
  const members = namesOf(inventory.members(group));
  if (members.length < 3) {
    yield {
      subject: `${group}-count`,
      severity: "error",
      message: `${group} has ${count(members.length, "host")}, and needs at least 3.`,
      consequence: STOPS_PART_WAY,
      hosts: members,
      groups: [group],
    };
  }
  if (group !== "glusterfs") yield* checkApart(inventory, group);
  const hosts = namesOf(membersOutside(inventory, group, "nodes", "new_nodes"));
  if (hosts.length === 0) return;
  yield {
    subject: `${group}-nodes`,
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "is", "are")} in ${group} but not in nodes.`,
    consequence: "The GlusterFS pods have nowhere to run, and the install fails waiting for them.",
    hosts,
    groups: [group, "nodes"],
    fixes: [
      {
        title: `Add ${listOf(hosts)} to nodes`,
        commands: [{ type: "assign", hosts, role: "node" }],
      },
    ],
  };
}

/** Each cluster selects its nodes by its own value of one label, and binds the same ports. */
function* checkApart(inventory: Inventory, group: string): Outcomes {
  const hosts = namesOf(membersOfBoth(inventory, group, "glusterfs"));
  if (hosts.length === 0) return;
  yield {
    subject: "shared",
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "is", "are")} in both glusterfs and ${group}.`,
    consequence: `A host can serve one GlusterFS cluster only. Without ${group}, the registry uses the other.`,
    hosts,
    groups: [group, "glusterfs"],
    fixes: [{ title: `Take them out of ${group}`, commands: [{ type: "leave", hosts, group }] }],
  };
}

/** From 3.10 no facts are gathered on a host that has no other role, so its address is not found. */
function* checkAddresses({ inventory, topology, release }: Context, group: string): Outcomes {
  const unreached = (host: Host): boolean =>
    topology.machines.get(host.name)?.roles.length === 0 &&
    !inventory.lookup(host, ADDRESS) &&
    !inventory.vaultFor(host);
  const hosts = atLeast(release, "3.10") ? namesOf(inventory.members(group).filter(unreached)) : [];
  if (hosts.length === 0) return;
  yield {
    subject: `${group}-addresses`,
    severity: "error",
    message: `${listOf(hosts)}, of an outside GlusterFS cluster, ${agree(hosts, "has", "have")} no ${ADDRESS}.`,
    consequence: STOPS_PART_WAY,
    hosts,
    groups: [group],
    variables: [ADDRESS],
  };
}

function* checkDockerDisk({ inventory }: Context, group: string): Outcomes {
  const taken = inventory.members(group).filter((host) => {
    const variables = new Variables(inventory, host);
    const disk = knownValue(variables.text(DOCKER_DISK));
    return disk && knownValue(variables.list(DEVICES))?.includes(disk);
  });
  const hosts = namesOf(taken);
  if (hosts.length === 0) return;
  yield {
    subject: `${group}-docker`,
    severity: "error",
    message: `On ${listOf(hosts)}, the disk in ${DOCKER_DISK} is also in ${DEVICES}.`,
    consequence: "Docker takes the disk first, and GlusterFS refuses one that is not bare.",
    hosts,
    groups: [group],
    variables: [DEVICES, DOCKER_DISK],
  };
}

function* checkDevices({ inventory }: Context, group: string): Outcomes {
  const bare = inventory.members(group).filter((host) => {
    const devices = new Variables(inventory, host).list(DEVICES);
    return devices ? knownValue(devices)?.length === 0 : !inventory.vaultFor(host);
  });
  const hosts = namesOf(bare);
  if (hosts.length === 0) return;
  const suggestion = "/dev/sdb";
  const target = hosts.map(hostOwner);
  yield {
    subject: `${group}-devices`,
    severity: "error",
    message: `${listOf(hosts)} in ${group} ${agree(hosts, "lists", "list")} no disk in ${DEVICES}.`,
    consequence: STOPS_PART_WAY,
    hosts,
    groups: [group],
    variables: [DEVICES],
    fixes: [
      {
        title: "Name the disk",
        commands: [{ type: "set-variable", target, name: DEVICES, value: [suggestion] }],
        ask: { label: "An empty disk, which GlusterFS takes over", suggestion },
      },
    ],
  };
}

function* checkProjectSelector(
  { inventory, topology, cluster, release }: Context,
  group: string,
  applies: Fact<boolean>,
): Outcomes {
  const wanted = knownValue(applies) && knownValue(defaultProjectSelector(cluster, release));
  if (!wanted || !applies.variable) return;
  const hosts = namesOf(inventory.members(group)).filter((name) => {
    const labels = knownValue(topology.machines.get(name)?.node?.labels);
    return labels && !holds(labels, wanted);
  });
  if (hosts.length === 0) return;
  yield {
    subject: `${group}-selector`,
    severity: "error",
    message: `${applies.variable} is on, but ${listOf(hosts)} in ${group} ${agree(hosts, "does", "do")} not match ${DEFAULT_SELECTOR}.`,
    consequence: "No GlusterFS pod starts there, and the install fails waiting for it.",
    origin: applies,
    hosts,
    variables: [DEFAULT_SELECTOR],
    fixes: [rewrite([applies], applies.variable, false)],
  };
}
