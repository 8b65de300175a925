import { distinctOwners } from "../../inventory/owners.ts";
import { sharedKeys } from "../../inventory/shared-keys.ts";
import { knownValue } from "../../topology/fact.ts";
import type { Fix } from "../../topology/finding.ts";
import type { Machine } from "../../topology/model.ts";
import { listOf } from "../../topology/wording.ts";
import { clusterMachines, firstDoubt, namesOf } from "../machines.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { ownersOf } from "../uses.ts";

export const duplicateName: Rule = {
  id: "duplicate-name",
  title: "Hosts share a name",
  why: "Nodes, etcd members and certificates are filed under the host's name, in lower case. A second host with that name overwrites the first.",
  remedy: "Give each host its own name, and spell a host alike wherever it is listed.",
  sources: ["kubernetes.io/docs/concepts/architecture/nodes"],
  *check({ topology }): Outcomes {
    const machines = clusterMachines(topology);
    yield* firstDoubt(machines, ({ hostname }) => hostname);
    const byName = sharedKeys(
      machines,
      ({ hostname }) => knownValue(hostname)?.toLowerCase() ?? "",
    );
    for (const [name, sharers] of byName) {
      const hosts = namesOf(sharers);
      const overriding = sharers.filter(({ hostname }) => hostname.definition);
      const secret = sharers.some(({ hostname }) => hostname.secret);
      yield {
        subject: hosts[0],
        severity: "error",
        message: `The cluster would know ${listOf(hosts)} by the same name${secret ? "" : `, ${name}`}.`,
        consequence: "They take each other's place in the cluster, so only one of them is there.",
        origin: overriding.at(-1)?.hostname,
        hosts,
        fixes: dropOverrides(overriding.filter((machine) => machine.name.toLowerCase() !== name)),
      };
    }
  },
};

function dropOverrides(machines: readonly Machine[]): Fix[] {
  const name = machines[0]?.hostname.variable;
  if (!name) return [];
  const owners = ownersOf(machines.map(({ hostname }) => hostname));
  const target = distinctOwners(owners);
  return [
    {
      title: `Remove ${name} from ${listOf(namesOf(target))}`,
      commands: [{ type: "unset-variable", target, name }],
    },
  ];
}
