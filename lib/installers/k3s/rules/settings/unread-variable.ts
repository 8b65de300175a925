import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import { referredNames } from "../../../../rules/referred-names.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, usesOf } from "../../../../rules/uses.ts";
import { renaming } from "../../../../rules/variable-fixes.ts";
import { isCollection } from "../../dialect.ts";
import { isOption } from "../../flags/catalogue.ts";
import { VARIABLES } from "../../settings.ts";
import { playbookFiles } from "../sources.ts";

/** What forks and older releases call the collection's variables. */
const FOREIGN = new Map([
  ["k3s_token", "token"],
  ["master_ip", "api_endpoint"],
  ["apiserver_endpoint", "api_endpoint"],
]);

/** Flags that other installers take as variables, spelt with underscores. */
const LOOKALIKES = new Map(
  Object.entries({
    cluster_cidr: "cluster-cidr",
    service_cidr: "service-cidr",
    datastore_endpoint: "datastore-endpoint",
    node_labels: "node-label",
    node_taints: "node-taint",
  }),
);

export const unreadVariable: Rule = {
  id: "k3s-unread-variable",
  title: "k3s-ansible does not read a variable",
  why: "Ansible accepts any variable. k3s's own settings reach it only inside the variables for flags and for config.yaml, and the roles set cluster_cidr and service_cidr themselves.",
  remedy: "Correct the name, or move the setting into server_config_yaml or agent_config_yaml.",
  sources: playbookFiles("inventory-sample.yml", "roles/prereq/vars/main.yml"),
  *check(context): Outcomes {
    const { inventory } = context;
    if (!isCollection(inventory)) return;
    let referred: ReadonlySet<string> | undefined;
    for (const name of inventory.definitions.keys()) {
      if (VARIABLES.includes(name)) continue;
      const flag = isOption(name) ? name : LOOKALIKES.get(name);
      const meant = flag ? undefined : (FOREIGN.get(name) ?? nearest(name, VARIABLES));
      if (!flag && (!meant || inventory.definitions.has(meant))) continue;
      referred ??= referredNames(inventory);
      const uses = referred.has(name) ? [] : usesOf(context, name);
      if (uses.length === 0) continue;
      yield {
        subject: name,
        severity: "warning",
        message: meant
          ? `k3s-ansible reads ${meant}, not ${name}.`
          : `k3s-ansible does not read ${name}. k3s takes ${flag} as a flag, or in its config.yaml.`,
        consequence: "The setting has no effect.",
        ...blame(uses),
        variables: meant ? [meant] : ["server_config_yaml"],
        fixes: meant ? [renaming(name, meant)] : [],
      };
    }
  },
};
