import { type Fact, shownValue } from "../../topology/fact.ts";
import type { Endpoint } from "../../topology/model.ts";
import { agree, count, listOf } from "../../topology/wording.ts";
import type { Plan } from "../plan.ts";
import { derivedField, factField, isPart, keepingReferences, type Scope } from "./fields.ts";
import type { Field } from "./model.ts";

const ENDPOINTS = { api: "API", ingress: "Ingress" };

/** `rest` gives a field for a fact, unless another section has it. */
export function endpointFields(
  plan: Plan,
  scope: Scope,
  rest: (label: string, fact: Fact<unknown> | null) => Field[],
): Field[] {
  const { topology } = plan.context;
  const routed = topology.components.some((component) => component.kind === "router");
  const hasIngress = routed || plan.installer.endpoints.ingress.length > 1;
  return (hasIngress ? (["api", "ingress"] as const) : (["api"] as const)).flatMap((which) => {
    const { kind, hostname, publicHostname, address, ports } = topology[which];
    // An installer may keep the address in several variables, or within one.
    const byCommand = address && (kind === "vip" || isPart(address));
    return [
      endpointField(plan, which),
      ...rest(`${ENDPOINTS[which]} hostname`, hostname),
      ...rest(`${ENDPOINTS[which]} public hostname`, publicHostname),
      ...(byCommand ? [addressField(scope, which)] : rest(`${ENDPOINTS[which]} address`, address)),
      ...ports.flatMap(({ purpose, port }) => rest(`${purpose} port`, port)),
    ];
  });
}

function addressField(scope: Scope, endpoint: "api" | "ingress"): Field {
  const { kind: form, address } = scope.context.topology[endpoint];
  const field = factField(
    scope,
    {
      id: `address ${endpoint}`,
      label: `${ENDPOINTS[endpoint]} address`,
      control: { kind: "text" },
      binding: { kind: "endpoint-address", endpoint, form },
    },
    [address],
  );
  return keepingReferences(scope, field, address);
}

function endpointField({ installer, context }: Plan, endpoint: "api" | "ingress"): Field {
  const current = context.topology[endpoint];
  const kinds = [...new Set([...installer.endpoints[endpoint], current.kind])];
  return derivedField(
    {
      id: `endpoint ${endpoint}`,
      label: `${ENDPOINTS[endpoint]} endpoint`,
      control: { kind: "endpoint", endpoint, kinds, named: !current.derivedNames },
      binding: null,
      note: describeEndpoint(current),
      lights: current.hosts.map(({ name }) => name),
    },
    current.kind,
  );
}

function describeEndpoint({ hostname, hosts, ports }: Endpoint): string {
  const numbers = ports.flatMap(({ port }) => (port.known ? String(port.value) : []));
  const name = shownValue(hostname) ?? "";
  const names = hosts.map((host) => host.name);
  const served = names.length > 0 && names.join() !== name;
  return [
    name,
    numbers.length > 0 && `${agree(numbers, "port", "ports")} ${listOf(numbers)}`,
    served && `on ${names.length > 1 ? count(names.length, "host") : names.join()}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
