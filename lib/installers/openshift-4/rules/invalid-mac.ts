import { sharedKeys } from "../../../inventory/shared-keys.ts";
import { firstDoubt } from "../../../rules/machines.ts";
import type { Outcomes } from "../../../rules/outcomes.ts";
import type { Fault, Rule } from "../../../rules/rule.ts";
import { knownValue } from "../../../topology/fact.ts";
import { agree, listOf } from "../../../topology/wording.ts";
import { type AgentHost, agentHosts } from "../hosts.ts";
import { askOfHosts } from "./ask.ts";
import { MAC_ADDRESS } from "./requests.ts";
import { AGENT_HOSTS, REFUSED } from "./sources.ts";

const SIX_OCTETS = /^[\da-f]{2}(?::[\da-f]{2}){5}$/;

export const invalidMac: Rule = {
  id: "invalid-mac",
  title: "A MAC address is invalid, or used twice",
  why: "An interface's own address has six octets, of which the first is even. The agent tells hosts apart by it.",
  remedy: "Copy the address from the host's management controller or hypervisor.",
  sources: [AGENT_HOSTS],
  releaseBlind: true,
  *check(context): Outcomes {
    const hosts = agentHosts(context);
    yield* firstDoubt(hosts, ({ mac }) => mac);
    const macOf = ({ mac }: AgentHost): string => knownValue(mac) ?? "";
    const isValid = (host: AgentHost): boolean => SIX_OCTETS.test(macOf(host));
    const valid = hosts.filter(isValid);
    const malformed = hosts.filter((host) => host.mac?.known && !isValid(host));
    yield* fault(
      "form",
      malformed,
      `a MAC address that is not six octets, as in ${MAC_ADDRESS.example}`,
    );
    const multicast = valid.filter((host) => /^.[13579bdf]/.test(macOf(host)));
    yield* fault("multicast", multicast, "a multicast MAC address: its first octet is odd");
    for (const [first, ...copies] of sharedKeys(valid, macOf).values()) {
      const { name } = first.machine;
      yield* fault(`same-as-${name}`, copies, `the MAC address of ${name}`);
    }
  },
};

function* fault(subject: string, some: readonly AgentHost[], flaw: string): Iterable<Fault> {
  const hosts = some.map(({ machine }) => machine.name);
  if (hosts.length === 0) return;
  yield {
    subject,
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "has", "have")} ${flaw}.`,
    consequence: REFUSED,
    origin: some[0]?.mac ?? undefined,
    hosts,
    fixes: askOfHosts(MAC_ADDRESS, hosts),
  };
}
