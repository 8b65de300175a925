import type { Action, Step, Transition } from "../../installers/runbook.ts";
import { missingFrom } from "../../inventory/collections.ts";
import { namesOf } from "../../rules/machines.ts";
import type { Endpoint } from "../../topology/model.ts";
import { listOf } from "../../topology/wording.ts";
import type { Comparison } from "../deployed/compare.ts";
import { installedTopology } from "../handoff/installed-topology.ts";
import { routerHosts } from "../handoff/parties.ts";

/** The installer's steps, with the work on DNS, firewall and outside balancer put among them. */
export function withNetworkSteps(steps: readonly Step[], comparison: Comparison): Step[] {
  if (steps.length === 0) return [];
  const { transition } = comparison;
  if (transition.fresh) return [forFreshInstall(transition), ...steps];
  const { api } = transition.target.topology;
  const firstLeave = steps.findIndex(({ leaves }) => leaves?.master || leaves?.node);
  const turn = firstLeave < 0 ? steps.length : firstLeave;
  const around = (step: Step): Step[] => [
    ...outsidePool(api, "Take", step.leaves?.master, "out of"),
    step,
    ...outsidePool(api, "Add", step.joins?.master, "to"),
  ];
  return [
    ...openNetwork(comparison),
    ...steps.slice(0, turn).flatMap(around),
    ...followRouters(comparison),
    ...steps.slice(turn).flatMap(around),
    ...closeNetwork(transition),
  ];
}

function forFreshInstall({ target: { topology } }: Transition): Step {
  const outside = [topology.api, topology.ingress].some(({ kind }) => kind === "outside");
  return {
    title: "Prepare the network",
    actions: [
      {
        text: "Create the DNS records of the hand-off pack. Each host must resolve all the others.",
      },
      { text: "Open the ports of its firewall table, wherever a firewall lies between the hosts." },
      ...(outside
        ? [{ text: "Set up the outside balancer with its pools and health checks." }]
        : []),
    ],
  };
}

function openNetwork({ added, transition: { roles } }: Comparison): Step[] {
  const joining = [...new Set(Object.values(roles).flatMap((role) => role.joining))].sort();
  if (joining.length === 0) return [];
  const records: Action = { text: `Create forward and reverse DNS records for ${listOf(added)}.` };
  const ports: Action = {
    text: `Let ${listOf(joining)} through the firewall. The hand-off pack lists the records and the ports.`,
  };
  return [{ title: "Prepare the network", actions: added.length > 0 ? [records, ports] : [ports] }];
}

function outsidePool(
  { kind }: Endpoint,
  verb: string,
  masters: readonly string[] | undefined,
  preposition: string,
): Step[] {
  if (kind !== "outside" || !masters?.length) return [];
  const text = `${verb} ${listOf(masters, masters.length)} ${preposition} the outside balancer's API pool. The installer cannot do it.`;
  return [{ title: "Update the outside balancer", actions: [{ text }] }];
}

/** Runs once new nodes are in and before old ones go, so that routes are served throughout. */
function followRouters(comparison: Comparison): Step[] {
  const { topology } = comparison.transition.target;
  const before = namesOf(routerHosts(installedTopology(comparison)));
  const after = namesOf(routerHosts(topology));
  const [gained, lost] = [missingFrom(before, after), missingFrom(after, before)];
  const { kind } = topology.ingress;
  if (kind === "vip") return [];
  const pools =
    kind === "lb-hosts" ? "the routers' backends on the lb hosts" : "the balancer's router pools";
  const front = kind === "direct" ? "the wildcard DNS record" : pools;
  const lead = kind === "direct" ? "leads" : "lead";
  const actions = [
    ...(gained.length > 0
      ? [{ text: `Once a router runs on ${listOf(gained)}, see that ${front} ${lead} there.` }]
      : []),
    ...(lost.length > 0
      ? [{ text: `See that ${front} no longer ${lead} to ${listOf(lost)}.` }]
      : []),
  ];
  return actions.length > 0 ? [{ title: "Point applications at the routers", actions }] : [];
}

function closeNetwork({ retired }: Transition): Step[] {
  if (retired.length === 0) return [];
  const text = `Delete the DNS records and firewall rules of ${listOf(retired)}.`;
  return [{ title: "Tidy up the network", actions: [{ text }] }];
}
