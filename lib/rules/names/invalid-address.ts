import { groupBy } from "../../inventory/group-by.ts";
import { isAddress } from "../../topology/address.ts";
import type { Fact } from "../../topology/fact.ts";
import type { Machine } from "../../topology/model.ts";
import { agree, listOf } from "../../topology/wording.ts";
import { clusterMachines, namesOf } from "../machines.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Fault, Rule } from "../rule.ts";
import { shown } from "../uses.ts";
import { asking, rewrite } from "../variable-fixes.ts";

export const invalidAddress: Rule = {
  id: "invalid-address",
  title: "A host's address is not an IP address",
  why: "The address goes into listen options, certificates and the node's record, which take an IP address and nothing else: no name, no prefix length, no port.",
  remedy: "Write the plain address, such as 192.0.2.10.",
  sources: ["openshift/openshift-ansible: roles/etcd/templates/etcd.conf.j2"],
  *check({ topology }): Outcomes {
    const wrong = clusterMachines(topology).filter(
      ({ address }) => address?.known && address.value !== "" && !isAddress(address.value),
    );
    for (const [variable, machines] of groupBy(wrong, ({ address }) => address?.variable ?? "")) {
      const [{ address }] = machines;
      if (address) yield describe(variable, address, machines);
    }
  },
};

function describe(variable: string, first: Fact<string>, machines: readonly Machine[]): Fault {
  const hosts = namesOf(machines);
  const alone = machines.length === 1 && first.known && !first.secret;
  const bare = alone ? first.value.trim().replace(/[/:]\d+$/, "") : "";
  const fix = isAddress(bare)
    ? rewrite([first], variable, bare)
    : asking([first], variable, "192.0.2.10");
  return {
    subject: variable,
    severity: "error",
    message: `${variable} on ${listOf(hosts)} is ${alone ? `${shown(first)}, which is ` : ""}not an IP address.`,
    consequence: `The services on ${agree(hosts, "that host", "those hosts")} cannot bind to it, and do not start.`,
    origin: first,
    hosts,
    fixes: alone ? [fix] : [],
  };
}
