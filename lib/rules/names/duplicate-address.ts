import { hostOwner } from "../../inventory/owners.ts";
import { sharedKeys } from "../../inventory/shared-keys.ts";
import { advance, canonicalAddress, parseAddress } from "../../topology/address.ts";
import { knownValue } from "../../topology/fact.ts";
import type { Fix } from "../../topology/finding.ts";
import type { Machine } from "../../topology/model.ts";
import { Variables } from "../../topology/variables.ts";
import { listOf } from "../../topology/wording.ts";
import { clusterMachines, firstDoubt, namesOf } from "../machines.ts";
import type { Outcomes, Some } from "../outcomes.ts";
import type { Context, Rule } from "../rule.ts";

export const duplicateAddress: Rule = {
  id: "duplicate-address",
  title: "Hosts share an address",
  why: "Peers, certificates and the pod network tell hosts apart by address. Two hosts with one address are a slip in copying a line, or one machine listed under two names.",
  remedy: "Give each host its own address. List a machine that has several roles under one name.",
  sources: ["openshift/openshift-ansible: roles/etcd/templates/etcd.conf.j2"],
  *check(context): Outcomes {
    const machines = clusterMachines(context.topology);
    yield* firstDoubt(machines, ({ address }) => address);
    const unused = unusedAddresses(machines);
    for (const [address, sharers] of sharedKeys(machines, addressOf)) {
      if (onlyShareAGateway(context, sharers)) continue;
      const hosts = namesOf(sharers);
      const origin = sharers.at(-1)?.address ?? undefined;
      const secret = sharers.some((machine) => machine.address?.secret);
      yield {
        subject: hosts[0],
        severity: "error",
        message: `${listOf(hosts)} have the same address${secret ? "" : `, ${address}`}.`,
        consequence:
          "Only one machine answers there: it is set up twice over, or its twin never joins the cluster.",
        origin,
        hosts,
        fixes: secret ? [] : readdress(sharers, () => unused(address)),
      };
    }
  },
};

function addressOf({ address }: Machine): string {
  return canonicalAddress(knownValue(address) ?? "");
}

/** Vagrant and NAT gateways forward one SSH port for each host. */
function onlyShareAGateway({ inventory }: Context, sharers: Some<Machine>): boolean {
  if (!sharers.every(({ address }) => address?.variable?.startsWith("ansible_"))) return false;
  const ports = sharers.map(({ name }) => {
    const host = inventory.hosts.get(name);
    const variables = host && new Variables(inventory, host);
    return knownValue(variables?.text("ansible_port") ?? variables?.text("ansible_ssh_port"));
  });
  return new Set(ports).size === sharers.length;
}

/** Each search goes on from the last, so that a block of duplicates is walked once. */
function unusedAddresses(machines: readonly Machine[]): (near: string) => string | null {
  let taken: ReadonlySet<string> | undefined;
  let last: ReturnType<typeof parseAddress> = null;
  return (near) => {
    taken ??= new Set(machines.map(addressOf));
    last ??= parseAddress(near);
    if (!last) return null;
    do last = advance(last, 1);
    while (taken.has(last.toString()));
    return last.toString();
  };
}

function readdress([first, ...others]: Some<Machine>, suggest: () => string | null): Fix[] {
  const { definition } = first.address ?? {};
  if (definition?.owner.kind === "group") {
    const { name, owner } = definition;
    return [
      {
        title: `Remove ${name} from group ${owner.name}`,
        commands: [{ type: "unset-variable", target: [owner], name }],
      },
    ];
  }
  const [second] = others;
  const name = second?.address?.variable;
  const suggestion = others.length === 1 ? suggest() : null;
  if (!second || !name || !suggestion) return [];
  const target = [hostOwner(second.name)];
  return [
    {
      title: `Give ${second.name} another address`,
      commands: [{ type: "set-variable", target, name, value: suggestion }],
      ask: { label: `Address of ${second.name}`, suggestion, example: true },
    },
  ];
}
