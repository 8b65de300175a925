import { namesIn } from "../../topology/members.ts";
import { listOf } from "../../topology/wording.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { groupsOf } from "./lanes.ts";

export const lbWithoutSharedAddress: Rule = {
  id: "lb-without-shared-address",
  title: "Several lb hosts have no address in common",
  why: "The installer gives each lb host the same HAProxy, but no virtual IP and no failover between them.",
  remedy:
    "Point the cluster's hostname at an address that you move between the lb hosts, for instance with keepalived.",
  sources: ["openshift/openshift-ansible: roles/openshift_loadbalancer/tasks/main.yml"],
  *check(context): Outcomes {
    const { api } = context.topology;
    const hosts = namesIn(context.topology, "lb");
    if (api.kind !== "lb-hosts" || hosts.length < 2) return;
    const common = { origin: api.hostname ?? undefined, hosts, groups: groupsOf(context, "lb") };
    const endpoint = { type: "set-endpoint", endpoint: "api", kind: "lb-hosts" } as const;
    if (api.hosts.length < hosts.length) {
      const hostname = "api.example.com";
      yield {
        ...common,
        severity: "warning",
        message: `There are ${hosts.length} lb hosts, but the API's hostname is that of ${api.hosts[0]?.name} alone.`,
        consequence: "The others get no traffic, and losing that one still cuts off the API.",
        fixes: [
          {
            title: "Use a name that they share",
            commands: [{ ...endpoint, hostname }],
            ask: { label: "The shared hostname", suggestion: hostname, example: true },
          },
        ],
      };
    } else if (!api.address) {
      const address = "192.0.2.10";
      yield {
        ...common,
        subject: "address",
        severity: "info",
        message: `The API's hostname is taken to lead to whichever of ${listOf(hosts)} is up.`,
        consequence:
          "The installer sets up no failover. Without a floating address, losing one lb host fails some or all requests.",
        fixes: [
          {
            title: "Record their floating address",
            commands: [{ ...endpoint, address }],
            ask: { label: "The floating address", suggestion: address, example: true },
          },
        ],
      };
    }
  },
};
