import type { Inventory } from "../../../../inventory/model.ts";
import { hostOwner } from "../../../../inventory/owners.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { type Fact, mapFact } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { LISTS, SWITCHES } from "../../flags/catalogue.ts";
import { clusterFlags, type Flags, flagsOf } from "../../flags/flags.ts";
import { serversOf } from "../../groups.ts";
import { DEFAULT_RANGES } from "../../networks.ts";
import { k3sFiles, NEVER_JOINED } from "../sources.ts";

const DEFAULTS: Readonly<Record<string, string>> = {
  ...DEFAULT_RANGES,
  "cluster-domain": "cluster.local",
  "flannel-backend": "vxlan",
  "egress-selector-mode": "agent",
};

/** What a joining server compares with the cluster's, as it does whether ServiceLB is disabled. */
const COMPARED = [
  ...Object.keys(DEFAULTS),
  "cluster-dns",
  "disable-cloud-controller",
  "disable-helm-controller",
  "disable-network-policy",
  "embedded-registry",
  "flannel-external-ip",
  "flannel-ipv6-masq",
  "secrets-encryption",
];

export const unevenServers: Rule = {
  id: "uneven-servers",
  title: "The servers disagree on a setting of the cluster",
  why: "Networks, the bundled parts and encryption must be the same on every server. A host's own flags replace its group's whole text, so the shared ones are easily lost.",
  remedy: "Keep shared settings in server_config_yaml, and a host's own in extra_server_args.",
  sources: ["docs.k3s.io/datastore/ha-embedded", ...k3sFiles("pkg/daemons/config/types.go")],
  *check({ inventory, topology }): Outcomes {
    const [first, ...others] = serversOf(inventory);
    const lead = clusterFlags(inventory);
    const apart = others.filter((host) => flagsOf(inventory, host) !== lead);
    if (!first || apart.length === 0) return;
    for (const flag of [...COMPARED, "disable", "disable-kube-proxy"]) {
      const wanted = settingOf(lead, flag);
      const facts = apart.map((host) => settingOf(flagsOf(inventory, host), flag));
      const doubt = [wanted, ...facts].find((fact) => !fact.known);
      if (doubt && !doubt.known) yield { undecided: doubt.reason };
      if (!wanted.known) continue;
      const differs = (fact?: Fact<string>): boolean =>
        !!fact?.known && fact.value !== wanted.value;
      const hosts = namesOf(apart.filter((_, index) => differs(facts[index])));
      if (hosts.length === 0) continue;
      const hasLb = (fact: Fact<string>): boolean => fact.known && /\bservicelb\b/.test(fact.value);
      const compared =
        COMPARED.includes(flag) ||
        facts.some((fact) => fact.known && hasLb(fact) !== hasLb(wanted));
      // Servers that share a database do not join one another, and so compare nothing.
      const refused = compared && topology.datastore.kind === "etcd";
      const origin = facts.find((fact) => differs(fact) && fact.definition) ?? wanted;
      yield {
        subject: flag,
        severity: refused ? "error" : "warning",
        message: `${listOf(hosts)} ${agree(hosts, "has", "have")} another ${flag} than ${first.name}, the first server.`,
        consequence: refused
          ? `k3s refuses to join with it. ${NEVER_JOINED}`
          : "The servers undo one another's work, so the cluster changes with whichever starts last.",
        origin,
        hosts: [...hosts, first.name],
        fixes: follow(inventory, hosts, flag, first.name),
      };
    }
  },
};

function settingOf(flags: Flags, flag: string): Fact<string> {
  if (SWITCHES.has(flag)) return mapFact(flags.isOn(flag), String);
  if (!LISTS.has(flag)) return flags.text(flag, DEFAULTS[flag] ?? "");
  return mapFact(flags.list(flag), (values) => {
    const distinct = [...new Set(values)];
    return (flag === "disable" ? distinct.sort() : distinct).join() || (DEFAULTS[flag] ?? "");
  });
}

function follow(inventory: Inventory, hosts: readonly string[], name: string, lead: string): Fix[] {
  const values = clusterFlags(inventory).list(name);
  if (!values.known || values.secret) return [];
  const target = hosts.map(hostOwner);
  return [
    {
      title: `Give ${listOf(hosts)} the ${name} of ${lead}`,
      commands: [{ type: "set-variable", target, name, value: values.value }],
    },
  ];
}
