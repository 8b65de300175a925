import { lists } from "../../installers/shared/membership.ts";
import { isDnsName, toDnsName } from "../../rules/names/dns-name.ts";
import { byDefault } from "../../topology/fact.ts";
import { machinesIn } from "../../topology/members.ts";
import type { Component, Machine, Topology } from "../../topology/model.ts";
import { placementOf } from "../../topology/placement.ts";
import { SPARE_GROUP } from "../../topology/roles.ts";
import type { Crossing } from "./model.ts";

/** A host of the source that goes into the new plan. */
export interface Migrant {
  readonly machine: Machine;
  /** Its inventory name there. */
  readonly name: string;
}

/** Each list keeps the source's order. */
export interface Migrants {
  readonly all: readonly Migrant[];
  readonly masters: readonly Migrant[];
  readonly etcd: readonly Migrant[];
  /** Nodes that are no master. */
  readonly workers: readonly Migrant[];
  readonly spare: readonly Migrant[];
}

export function chooseMigrants({ source, blank }: Crossing): Migrants {
  const { members, datastore, spare } = source.context.topology;
  const nameOf = namer(source.inventory.hosts.keys(), blank.inventory.groups.keys());
  const chosen = new Map<Machine, Migrant>();
  const choose = (machines: readonly Machine[]): Migrant[] =>
    machines.map((machine) => {
      const migrant = chosen.get(machine) ?? { machine, name: nameOf(machine.name) };
      chosen.set(machine, migrant);
      return migrant;
    });
  const masters = machinesIn({ members }, "master");
  const nodes = machinesIn({ members }, "node");
  const etcd = datastore.kind === "etcd" ? datastore.members : masters;
  const parts = {
    masters: choose(masters),
    etcd: choose(blank.installer.lanes.etcd.group === null ? [] : etcd),
    workers: choose(nodes.filter(({ roles }) => !roles.includes("master"))),
    spare: choose(spare.filter(({ name }) => lists(source.inventory, SPARE_GROUP, name))),
  };
  return { ...parts, all: [...chosen.values()] };
}

/** An alias such as `master_1` would become the node's name, and a group's name is ambiguous. */
function namer(hosts: Iterable<string>, groups: Iterable<string>): (name: string) => string {
  const reserved = new Set(groups);
  const taken = new Set([...hosts, ...reserved]);
  const clashes = new Map<string, number>();
  return (name) => {
    if (isDnsName(name) && !reserved.has(name)) return name;
    const stem = toDnsName(name) || "host";
    let free = stem;
    while (taken.has(free)) {
      clashes.set(stem, (clashes.get(stem) ?? 0) + 1);
      free = stem.replace(/(?=\.|$)/, `-${clashes.get(stem)}`);
    }
    taken.add(free);
    return free;
  };
}

/** The nodes that take such pods without tolerating a taint. */
export function hostsRunning(topology: Topology, kind: Component["kind"]): Machine[] {
  return topology.components
    .filter((component) => component.kind === kind)
    .flatMap(
      ({ selector }) =>
        placementOf(topology, { selector, tolerations: byDefault([]), daemon: false }).fits,
    );
}

/** Masters that run applications or routers, or all of them where no other node could. */
export function workingMasters(topology: Topology, { masters, workers }: Migrants): Migrant[] {
  const busy = new Set([
    ...hostsRunning(topology, "workloads"),
    ...hostsRunning(topology, "router"),
  ]);
  const working = masters.filter(({ machine }) => busy.has(machine));
  return working.length + workers.length > 0 ? working : [...masters];
}

export function sourceNames(migrants: readonly Migrant[]): string[] {
  return migrants.map(({ machine }) => machine.name);
}
