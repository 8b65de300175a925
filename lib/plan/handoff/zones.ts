import { groupBy } from "../../inventory/group-by.ts";
import { type Dns, type DnsRecord, fitsZone, type Gap } from "./dns.ts";

const HEADER = `$TTL 3600
; The plan knows no name server. Put yours in place of localhost, or copy the records to your zone.
@ IN SOA localhost. root.localhost. 1 3600 900 604800 300
@ IN NS localhost.`;

/** One loadable file for each domain, each IPv4 /24 and each IPv6 /64. */
export function zoneFiles({ records, gaps }: Dns): [file: string, text: string][] {
  const entries = [...records, ...gaps.filter(({ name }) => fitsZone(name))];
  const parents = new Set(
    entries.flatMap((entry) => (isReverse(entry) ? [] : parentOf(entry.name))),
  );
  const zones = groupBy(entries, (entry) =>
    isReverse(entry) ? reverseZone(entry.name) : forwardZone(entry.name, parents),
  );
  return Array.from(zones, ([zone, members]) => [
    `${zone}.zone`,
    `$ORIGIN ${zone}.\n${HEADER}\n\n${members.map((entry) => line(entry, zone)).join("\n")}\n`,
  ]);
}

function isReverse(entry: DnsRecord | Gap): boolean {
  return "type" in entry && entry.type === "PTR";
}

function parentOf(name: string): string {
  return name.replace(/^[^.]*\.?/, "");
}

function reverseZone(name: string): string {
  return name.endsWith(".ip6.arpa") ? name.split(".").slice(16).join(".") : parentOf(name);
}

/** The widest domain in use that holds the name, short of a top-level one. */
function forwardZone(name: string, parents: ReadonlySet<string>): string {
  let zone = parentOf(name);
  for (let domain = name; domain.includes("."); domain = parentOf(domain)) {
    if (parents.has(domain)) zone = domain;
  }
  return zone;
}

function line(entry: DnsRecord | Gap, zone: string): string {
  const owner = entry.name === zone ? "@" : entry.name.slice(0, -zone.length - 1);
  if ("lacks" in entry) return `; ${owner} lacks ${entry.lacks.replace(/[^ -~]/g, "?")}`;
  const value = entry.type === "PTR" ? `${entry.value}.` : entry.value;
  return `${owner.padEnd(23)} IN ${entry.type.padEnd(4)} ${value}`;
}
