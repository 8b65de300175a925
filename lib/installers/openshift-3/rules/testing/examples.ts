import type { Example, InvalidExample } from "../../../../plan/testing/rule-tester.ts";
import { atLeast } from "../../releases.ts";

type Groups = Readonly<Record<string, string | null>>;
type Expected = Partial<Omit<InvalidExample, "name" | "text">>;

/** A value that only Ansible can work out. */
export const LOOKUP = "{{ lookup('env', 'X') }}";

function usualNodes(release: string): string {
  return atLeast(release, "3.10")
    ? ["master", "infra", "compute"]
        .map(
          (role, index) =>
            `${["m1", "i1", "a1"][index]} openshift_node_group_name=node-config-${role}`,
        )
        .join("\n")
    : `m1\ni1 openshift_node_labels="{'region': 'infra'}"\na1`;
}

/**
 * A sound cluster of the master m1, the infra node i1 and the compute node a1, with more cluster
 * variables. `groups` adds or replaces the lines of children of OSEv3; null leaves one out.
 */
export function plan(name: string, release: string, variables = "", groups: Groups = {}): Example {
  const all = { masters: "m1", etcd: "m1", nodes: usualNodes(release), ...groups };
  const present = Object.entries(all).filter(([, lines]) => lines !== null);
  const type = variables.includes("deployment_type") ? [] : ["deployment_type=origin"];
  const lines = [
    "[OSEv3:children]",
    ...present.map(([group]) => group),
    "[OSEv3:vars]",
    ...type,
    variables,
    ...present.map(([group, hosts]) => `[${group}]\n${hosts}`),
  ];
  return { name, release, text: `${lines.join("\n")}\n` };
}

/** The example with sections added that are no children of OSEv3. */
export function andAlso(example: Example, text: string): Example {
  return { ...example, text: `${example.text}${text}\n` };
}

export function vaulted(example: Example): Example {
  return { ...example, files: { "group_vars/all.yml": "$ANSIBLE_VAULT;1.1;AES256\n3132\n" } };
}

export function error(
  example: Example,
  message: string | RegExp,
  more: Expected = {},
): InvalidExample {
  return { ...example, severity: "error", message, ...more };
}

export function warning(
  example: Example,
  message: string | RegExp,
  more: Expected = {},
): InvalidExample {
  return { ...example, severity: "warning", message, ...more };
}
