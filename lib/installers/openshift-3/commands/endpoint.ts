import type { InventoryEdit } from "../../../inventory/edits.ts";
import type { Context } from "../../../rules/rule.ts";
import type { CommandOf } from "../../../topology/command.ts";
import { CommandError } from "../../../topology/command-error.ts";
import { knownValue } from "../../../topology/fact.ts";
import { namesIn } from "../../../topology/members.ts";
import type { Role } from "../../../topology/roles.ts";
import { writeAll } from "../../shared/write-all.ts";
import {
  API_ADDRESS,
  answersTo,
  CLUSTER_HOSTNAME,
  CLUSTER_METHOD,
  INGRESS_ADDRESS,
  PUBLIC_HOSTNAME,
  SUBDOMAIN,
} from "../endpoints.ts";
import { atMost } from "../releases.ts";
import { balanceRoutes, stopBalancingRoutes } from "./ingress.ts";

type SetEndpoint = CommandOf<"set-endpoint">;

/** Undefined leaves the variable as it is; null removes it. */
function write(context: Context, name: string, value: string | null | undefined): InventoryEdit[] {
  return value === undefined ? [] : writeAll(context, { [name]: value });
}

function unlessSet(context: Context, name: string, value: string | undefined): InventoryEdit[] {
  return context.cluster.has(name) ? [] : write(context, name, value);
}

/** What a first lb host, or a second master, needs and the plan already tells. */
export function meetHighAvailability(
  context: Context,
  role: Role,
  added: readonly string[],
): InventoryEdit[] {
  if (role !== "master" && role !== "lb") return [];
  const after = (lane: Role): string[] => [
    ...new Set([...namesIn(context.topology, lane), ...(lane === role ? added : [])]),
  ];
  const several = after("master").length > 1;
  const [balancer] = role === "lb" || several ? after("lb") : [];
  const own = context.cluster.has(CLUSTER_HOSTNAME);
  return [
    ...(several && atMost(context.release, "3.6")
      ? unlessSet(context, CLUSTER_METHOD, "native")
      : []),
    ...unlessSet(context, CLUSTER_HOSTNAME, balancer),
    ...(own ? [] : unlessSet(context, PUBLIC_HOSTNAME, balancer)),
  ];
}

/** A cluster hostname that is a departing lb host's own name passes to the next one, or goes. */
export function dropBalancerNames(context: Context, leaving: readonly string[]): InventoryEdit[] {
  const { members, api } = context.topology;
  const gone = members.lb.filter(({ machine }) => leaving.includes(machine.name));
  const next = namesIn(context.topology, "lb").find((name) => !leaving.includes(name)) ?? null;
  return [api.hostname, api.publicHostname].flatMap((fact) =>
    fact?.known && fact.variable && gone.some(({ machine }) => machine.name === fact.value)
      ? write(context, fact.variable, next)
      : [],
  );
}

export function setEndpoint(command: SetEndpoint, context: Context): InventoryEdit[] {
  if (command.endpoint === "ingress") return setIngress(command, context);
  const hostname = apiHostname(command, context);
  const { publicHostname, hostname: before } = context.topology.api;
  // One that refers to the cluster hostname follows it by itself, for as long as that is set.
  const same = publicHostname?.known && publicHostname.value === knownValue(before);
  const repeats =
    same && (hostname === null || publicHostname.definition?.value === publicHostname.value);
  const follows = !publicHostname || repeats;
  return [
    ...write(context, CLUSTER_HOSTNAME, hostname),
    ...write(context, PUBLIC_HOSTNAME, command.publicHostname ?? (follows ? hostname : undefined)),
    ...write(context, API_ADDRESS, command.kind === "direct" ? null : command.address),
  ];
}

function apiHostname(command: SetEndpoint, context: Context): string | null | undefined {
  const { api, members } = context.topology;
  const name = command.hostname ?? knownValue(api.hostname);
  const isMaster =
    name !== undefined && members.master.some(({ machine }) => answersTo(machine, name));
  const needsName = isMaster || (!api.hostname && name === undefined);
  const balancers = namesIn(context.topology, "lb");
  switch (command.kind) {
    case "direct":
      if (isMaster) return command.hostname;
      if (command.hostname === undefined) return null;
      throw new CommandError("To reach the API at a master, give that master's name or address.");
    case "lb-hosts":
      if (balancers.length === 0) throw new CommandError("Put a host in the lb lane first.");
      return needsName ? balancers[0] : command.hostname;
    case "outside":
      if (needsName) throw new CommandError("Give the hostname of the outside balancer.");
      if (balancers.length === 0) return command.hostname;
      throw new CommandError("The installer would still set up HAProxy on the lb hosts.", [
        {
          title: "Take the lb role from them",
          commands: [{ type: "unassign", hosts: balancers, role: "lb" }, command],
        },
      ]);
    default:
      throw new CommandError(
        "OpenShift 3 is reached at a master, at lb hosts or at an outside balancer.",
      );
  }
}

function setIngress({ kind, hostname, address }: SetEndpoint, context: Context): InventoryEdit[] {
  if (kind === "vip" || kind === "local-proxy") {
    throw new CommandError(
      "Applications are reached at the routers, at lb hosts or at an outside balancer.",
    );
  }
  // The address of one kind of balancer is not that of another.
  const moves = kind !== context.topology.ingress.kind;
  if (kind === "outside" && address === undefined && moves) {
    throw new CommandError("Give the address of the outside balancer.");
  }
  return [
    ...(kind === "lb-hosts" ? balanceRoutes(context) : stopBalancingRoutes(context)),
    ...write(context, SUBDOMAIN, hostname?.replace(/^\*\./, "")),
    ...write(
      context,
      INGRESS_ADDRESS,
      kind === "direct" ? null : (address ?? (moves ? null : undefined)),
    ),
  ];
}
