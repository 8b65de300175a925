import { shownValue } from "../../topology/fact.ts";
import type { Flow, Machine, Topology } from "../../topology/model.ts";
import { type Side, sideOf } from "./parties.ts";
import type { Table } from "./table.ts";

interface Passage extends Omit<Flow, "from" | "to"> {
  readonly from: Side;
  readonly to: Side;
}

/** Flows to or from a role that has no host are left out. */
function passagesOf(topology: Topology): Passage[] {
  return topology.flows
    .map((flow) => ({ ...flow, from: sideOf(flow.from, topology), to: sideOf(flow.to, topology) }))
    .filter(({ from, to }) => from.hosts?.length !== 0 && to.hosts?.length !== 0);
}

export function firewallByRole(topology: Topology): Table {
  return {
    columns: ["Source", "Destination", "Port", "Protocol", "Purpose"],
    rows: passagesOf(topology).map(({ from, to, ports, protocol, purpose }) => [
      from.title,
      to.title,
      ports,
      protocol,
      purpose,
    ]),
  };
}

/** What each host sends and receives. Its peers go by role, so rows grow only as the hosts do. */
export function firewallByHost(topology: Topology): Table {
  const hosts = new Map<Machine, { address: string; rows: string[][] }>();
  for (const machine of topology.machines.values()) {
    const addresses = [machine.address, machine.secondAddress];
    const address = addresses.flatMap((one) => shownValue(one) ?? []).join(" ");
    hosts.set(machine, { address, rows: [] });
  }
  for (const { from, to, ports, protocol, purpose } of passagesOf(topology)) {
    const add = (machine: Machine, source: string, destination: string): void => {
      const host = hosts.get(machine);
      host?.rows.push([source, destination, host.address, ports, protocol, purpose]);
    };
    for (const machine of to.hosts ?? []) add(machine, from.title, machine.name);
    for (const machine of from.hosts ?? []) add(machine, machine.name, to.title);
  }
  return {
    columns: ["Source", "Destination", "Host's address", "Port", "Protocol", "Purpose"],
    rows: [...hosts.values()].flatMap(({ rows }) => rows),
  };
}
