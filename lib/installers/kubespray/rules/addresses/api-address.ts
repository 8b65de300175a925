import { clusterMachines } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { setting } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { API_PORT, BALANCER, hasLocalProxy, hostAt, LOCAL_PROXY } from "../../endpoints.ts";
import { optionsOf } from "../asserted.ts";
import { kubesprayFiles } from "../sources.ts";

export const apiAddress: Rule = {
  id: "api-address",
  title: "The API's address is taken by something else",
  why: "A virtual IP must be free. A balancer on a node cannot have the port of the API server or of the node's local proxy.",
  remedy: "Choose a free address in the control plane's subnet, or give the balancer another port.",
  sources: kubesprayFiles("docs/operations/ha-mode.md", "docs/ingress/kube-vip.md"),
  *check(context): Outcomes {
    const { topology } = context;
    const { kind, address: origin } = topology.api;
    if (!origin) return;
    if (!origin.known) return yield { undecided: origin.reason };
    const holder = hostAt(clusterMachines(topology), origin.value);
    if (!holder) return;
    if (kind !== "vip")
      return yield* portClash(context, holder.name, holder.roles.includes("master"));
    yield {
      subject: "taken",
      severity: "error",
      message: `The virtual IP is ${holder.name}'s own address.`,
      consequence: "kube-vip moves it to the leader, so two hosts claim it or that host loses it.",
      origin,
      hosts: [holder.name],
      fixes: [anotherVip()],
    };
  },
};

function anotherVip(): Fix {
  const address = "192.0.2.100";
  return {
    title: "Choose another virtual IP",
    commands: [{ type: "set-endpoint", endpoint: "api", kind: "vip", address }],
    ask: { label: "A free address", suggestion: address, example: true },
  };
}

function* portClash(context: Context, host: string, master: boolean): Outcomes {
  const options = optionsOf(context);
  const { api, machines } = context.topology;
  const proxyPort =
    options.variables.number("loadbalancer_apiserver_port") ?? options.number(API_PORT);
  const port = knownValue(api.ports[0]?.port);
  if (
    master ||
    !machines.get(host)?.node ||
    !hasLocalProxy(options) ||
    port !== knownValue(proxyPort)
  )
    return;
  yield {
    subject: "port",
    severity: "warning",
    message: `The balancer is on ${host}, whose local proxy also wants port ${port}.`,
    consequence:
      "Unless the balancer binds only the host's own address, one of the two cannot start.",
    origin: api.address ?? undefined,
    hosts: [host],
    variables: [BALANCER, LOCAL_PROXY],
    fixes: [setting(LOCAL_PROXY, false)],
  };
}
