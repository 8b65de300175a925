import { clusterMachines } from "../../rules/machines.ts";
import { hasOverlongLabel, isDnsName } from "../../rules/names/dns-name.ts";
import { type Address, isAddress, parseAddress } from "../../topology/address.ts";
import { shownValue } from "../../topology/fact.ts";
import type { Endpoint, Machine, Topology } from "../../topology/model.ts";
import { listOf } from "../../topology/wording.ts";

export interface DnsRecord {
  readonly name: string;
  readonly type: "A" | "AAAA" | "PTR";
  readonly value: string;
  readonly purpose: string;
}

/** A record that is needed, and that the plan does not tell enough to write. */
export interface Gap {
  readonly name: string;
  readonly purpose: string;
  readonly lacks: string;
}

export interface Dns {
  /** Forward records, then reverse ones. */
  readonly records: readonly DnsRecord[];
  readonly gaps: readonly Gap[];
}

/** A name, and all that it should lead to. */
interface Wish {
  readonly name: string;
  readonly purpose: string;
  readonly targets: readonly Target[];
  readonly reverse?: boolean;
}

interface Target extends Pick<Machine, "address" | "secondAddress"> {
  readonly title: string;
}

export function planDns(topology: Topology): Dns {
  const { api, ingress } = topology;
  const subdomain = shownValue(ingress.hostname);
  const wishes = [
    ...clusterMachines(topology).flatMap(hostWishes),
    ...endpointWish(shownValue(api.hostname), "API", api, false),
    ...endpointWish(shownValue(api.publicHostname), "API, public", api, true),
    ...endpointWish(subdomain && `*.${subdomain}`, "Applications", ingress, true),
  ];
  const seen = new Set<string>();
  const forward: DnsRecord[] = [];
  const reverse: DnsRecord[] = [];
  const gaps: Gap[] = [];
  for (const wish of wishes) {
    const name = withoutStrayText(wish.name).toLowerCase().replace(/\.$/, "");
    // An endpoint that goes by a host's own name has its record already.
    if (seen.has(name)) continue;
    seen.add(name);
    const { purpose } = wish;
    const { addresses, lacks } = grant(name, wish);
    if (lacks) gaps.push({ name, purpose, lacks });
    for (const address of addresses) {
      const type = address.kind() === "ipv4" ? "A" : "AAAA";
      forward.push({ name, type, value: address.toString(), purpose });
      if (wish.reverse)
        reverse.push({ name: reverseName(address), type: "PTR", value: name, purpose });
    }
  }
  return { records: [...forward, ...reverse], gaps: [...gaps, ...unknownNames(topology)] };
}

/** In INI, a comment or a second variable on the line becomes part of a value, and may be secret. */
export function withoutStrayText(name: string): string {
  return name.replace(/\s.*/s, " …");
}

/** A fully qualified host name, or a wildcard over one. */
export function fitsZone(name: string): boolean {
  const base = name.replace(/^\*\./, "");
  return isDnsName(base) && base.includes(".") && !isAddress(base) && !hasOverlongLabel(base);
}

export function dnsNameOf({ name, hostname }: Machine): string {
  const own = shownValue(hostname) ?? name;
  return fitsZone(own.toLowerCase()) || isAddress(name) ? own : name;
}

function hostWishes(machine: Machine): Wish[] {
  const { name: title, address, secondAddress, publicAddress, publicHostname, roles } = machine;
  const purpose = roles.length > 0 ? `Host: ${roles.join(", ")}` : "Host";
  const outer = shownValue(publicHostname);
  return [
    {
      name: dnsNameOf(machine),
      purpose,
      targets: [{ title, address, secondAddress }],
      reverse: true,
    },
    ...(outer && !isAddress(outer)
      ? [{ name: outer, purpose: "Host, public", targets: [{ title, address: publicAddress }] }]
      : []),
  ];
}

function endpointWish(
  name: string | undefined,
  purpose: string,
  { kind, hosts, address, secondAddress }: Endpoint,
  isPublic: boolean,
): Wish[] {
  if (!name || isAddress(name)) return [];
  const shared = kind === "outside" || kind === "vip" || (address && kind !== "direct");
  const targets = shared
    ? [
        {
          title: kind === "outside" ? "the outside balancer" : "the shared address",
          address,
          secondAddress,
        },
      ]
    : hosts.map((host) => ({
        title: host.name,
        address: (isPublic ? host.publicAddress : null) ?? host.address,
        secondAddress: isPublic && host.publicAddress ? undefined : host.secondAddress,
      }));
  return [{ name, purpose, targets }];
}

const ADDRESSES = [
  ["address", "an address"],
  ["secondAddress", "an IPv6 address"],
] as const;

function grant(name: string, { targets }: Wish): { addresses: Address[]; lacks: string | null } {
  if (!fitsZone(name)) return { addresses: [], lacks: "a valid name with a domain" };
  if (targets.length === 0) return { addresses: [], lacks: "a host to point at" };
  const addresses = new Map<string, Address>();
  const lacks: string[] = [];
  for (const [field, what] of ADDRESSES) {
    const without: string[] = [];
    for (const target of targets.filter((one) => one[field] !== undefined)) {
      const parsed = parseAddress(shownValue(target[field]) ?? "");
      if (parsed) addresses.set(parsed.toString(), parsed);
      else without.push(target.title);
    }
    const whose = without[0]?.toLowerCase() === name ? "" : ` for ${listOf(without)}`;
    if (without.length > 0) lacks.push(`${what}${whose}`);
  }
  return { addresses: [...addresses.values()], lacks: lacks.join(", and ") || null };
}

function unknownNames({ api, ingress }: Topology): Gap[] {
  const names = {
    API: api.hostname,
    "API, public": api.publicHostname,
    Applications: ingress.hostname,
  };
  return Object.entries(names).flatMap(([purpose, fact]) =>
    fact && shownValue(fact) === undefined
      ? [{ name: fact.variable ?? purpose, purpose, lacks: "a value that can be read here" }]
      : [],
  );
}

function reverseName(address: Address): string {
  const bytes = address.toByteArray();
  if (address.kind() === "ipv4") return `${bytes.reverse().join(".")}.in-addr.arpa`;
  const nibbles = bytes.flatMap((byte) => [byte >> 4, byte & 15]).map((one) => one.toString(16));
  return `${nibbles.reverse().join(".")}.ip6.arpa`;
}
