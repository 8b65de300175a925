import { memoise } from "../../inventory/memoise.ts";
import type { Context } from "../../rules/rule.ts";
import { type Fact, knownValue, mapFact } from "../../topology/fact.ts";
import type { Machine } from "../../topology/model.ts";
import { type Reader, reader } from "../shared/host-facts.ts";
import { clusterOf, stated, statedList } from "./cluster.ts";
import {
  ADDRESSING,
  DNS_SERVERS,
  type Family,
  INTERFACE,
  MAC,
  RENDEZVOUS_IP,
  ROOT_DEVICE,
} from "./variables.ts";

type Stated = Fact<string> | null;

/** What the agent is told of one host. */
export interface AgentHost {
  readonly machine: Machine;
  readonly role: "master" | "worker";
  /** In lower case with colons, where it is a MAC address at all. */
  readonly mac: Stated;
  readonly interface: Stated;
  readonly rootDevice: Stated;
  readonly isStatic: boolean;
  readonly dnsServers: Fact<string[]> | null;
  /** One for each of the cluster's IP families. */
  readonly links: readonly Link[];
}

export interface Link {
  readonly family: Family;
  readonly ip: Stated;
  readonly prefixLength: Stated;
  readonly gateway: Stated;
}

/** Masters first. */
export const agentHosts: (context: Context) => readonly AgentHost[] = memoise(
  ({ inventory, topology }: Context) => {
    const text = (name: string): Reader<string> => reader(inventory, name, stated);
    const macOf = text(MAC);
    const interfaceOf = text(INTERFACE);
    const deviceOf = text(ROOT_DEVICE);
    const addressingOf = text(ADDRESSING);
    const serversOf = reader(inventory, DNS_SERVERS, statedList);
    const families = clusterOf(inventory).families.map((family) => ({
      family,
      ipOf: text(family.ip),
      prefixOf: text(family.prefixLength),
      gatewayOf: text(family.gateway),
    }));
    return topology.nodes.flatMap((machine): AgentHost | [] => {
      const host = inventory.hosts.get(machine.name);
      if (!host) return [];
      const links = families.map(({ family, ipOf, prefixOf, gatewayOf }, index) => ({
        family,
        ip: index === 0 && knownValue(machine.address) !== "" ? machine.address : ipOf(host),
        prefixLength: prefixOf(host),
        gateway: gatewayOf(host),
      }));
      const mac = macOf(host);
      const addressing = knownValue(addressingOf(host));
      return {
        machine,
        role: machine.roles.includes("master") ? "master" : "worker",
        mac: mac && mapFact(mac, plainMac),
        interface: interfaceOf(host),
        rootDevice: deviceOf(host),
        isStatic: addressing ? addressing === "static" : links.some(({ gateway }) => gateway),
        dnsServers: serversOf(host),
        links,
      };
    });
  },
);

const MAC_FORMS = /^(?:[\da-f]{2}(?:[:-]?[\da-f]{2}){5}|[\da-f]{4}(?:\.[\da-f]{4}){2})$/;

/** Switches, Windows and BMCs each print a MAC their own way, and the agent compares it as text. */
function plainMac(text: string): string {
  const lower = text.trim().toLowerCase();
  return MAC_FORMS.test(lower) ? (lower.match(/[\da-f]{2}/g) ?? []).join(":") : text;
}

/** The address of the host that leads the install: as stated, or else the first master's. */
export function rendezvousOf(context: Context): Stated {
  return (
    stated(context.cluster, RENDEZVOUS_IP) ??
    agentHosts(context).find(({ role, links }) => role === "master" && links[0]?.ip)?.links[0]
      ?.ip ??
    null
  );
}
