import { clusterMachines } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { sealed } from "../../../../rules/uses.ts";
import { asking } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { listOf } from "../../../../topology/wording.ts";
import { clashesWithPool } from "../../../shared/address-pool.ts";
import { isDeployed } from "../../components.ts";
import { dialectOf } from "../../dialect.ts";
import { answersAt } from "../../endpoints.ts";
import { clusterFlags } from "../../flags/flags.ts";
import { forkFiles } from "../sources.ts";

const POOL = "metal_lb_ip_range";

export const floatingAddresses: Rule = {
  id: "floating-addresses",
  title: "kube-vip or MetalLB would claim an address that is in use",
  why: "The kube-vip forks move the API's address among the servers, and give services the addresses of a range. Nothing checks that these are free, or that k3s's own ServiceLB is off.",
  remedy: "Choose addresses that nothing else has, and disable servicelb.",
  sources: forkFiles(
    "inventory/sample/group_vars/all.yml",
    "roles/k3s_server/templates/vip.yaml.j2",
  ),
  *check(context): Outcomes {
    yield* takenVip(context);
    if (dialectOf(context.inventory) === "kube-vip") yield* servicePool(context);
  },
};

function* takenVip({ inventory, topology }: Context): Outcomes {
  const { kind, address, hosts: servers } = topology.api;
  if (kind !== "vip" || !address?.known || !address.variable) return;
  const holder = clusterMachines(topology).find((one) => answersAt(inventory, one, address.value));
  // A lone server never has to give its address up.
  if (!holder || (servers.length === 1 && servers[0] === holder)) return;
  yield {
    subject: "api",
    severity: "error",
    message: `${address.variable} is a virtual IP, but ${holder.name} already has that address.`,
    consequence: "Once another server leads, two hosts answer to it.",
    origin: address,
    hosts: [holder.name],
    fixes: [asking([address], address.variable, "192.0.2.100")],
  };
}

function* servicePool({ inventory, topology, cluster }: Context): Outcomes {
  const stated = cluster.value(POOL);
  const origin = stated && sealed(stated);
  if (!origin) return;
  if (!origin.known) return yield { undecided: origin.reason };
  const { taken, hosts } = clashesWithPool(topology, [origin.value].flat().map(String));
  if (taken.length > 0) {
    yield {
      subject: "pool",
      severity: "warning",
      message: `${POOL} includes the address of ${listOf(taken)}.`,
      consequence: "MetalLB may give it to a service, and so cut off its owner.",
      origin,
      hosts,
    };
  }
  const flags = clusterFlags(inventory);
  if (!knownValue(isDeployed(flags, "servicelb"))) return;
  const value = [...flags.stated("disable"), "servicelb"];
  yield {
    subject: "rivals",
    severity: "warning",
    message: "MetalLB is set up, and k3s's own ServiceLB is not disabled.",
    consequence: "Both give each LoadBalancer service an address, and overwrite the other's.",
    origin,
    variables: ["extra_server_args"],
    fixes: [
      {
        title: "Disable ServiceLB",
        commands: [{ type: "set-variable", target: "cluster", name: "disable", value }],
      },
    ],
  };
}
