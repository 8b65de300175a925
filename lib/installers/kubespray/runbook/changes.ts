import type { Role } from "../../../topology/roles.ts";
import type { HostsByRole, Transition } from "../../runbook.ts";

const PARTS = ["master", "etcd", "node"] as const satisfies readonly Role[];

/** Installed hosts that stay, but gain or lose the control plane or etcd. No playbook does that. */
export function recast({ roles, retired }: Transition): string[] {
  const installed = new Set(PARTS.flatMap((role) => roles[role].before));
  const gone = new Set(retired);
  const changing = [roles.master, roles.etcd].flatMap(({ joining, leaving }) => [
    ...joining,
    ...leaving,
  ]);
  return [...new Set(changing)].filter((host) => installed.has(host) && !gone.has(host));
}

/** The roles that these hosts gain, or lose. */
export function rolesOf(
  { roles }: Transition,
  way: "joining" | "leaving",
  hosts: readonly string[],
): HostsByRole {
  const wanted = new Set(hosts);
  return Object.fromEntries(
    PARTS.map((role) => [role, roles[role][way].filter((host) => wanted.has(host))]),
  );
}

/** Hosts that are new to the cluster, and join in this role. */
export function newcomers({ roles }: Transition, role: Role): string[] {
  const installed = new Set(PARTS.flatMap((part) => roles[part].before));
  return roles[role].joining.filter((host) => !installed.has(host));
}
