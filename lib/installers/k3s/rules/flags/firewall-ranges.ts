import { memoise } from "../../../../inventory/memoise.ts";
import type { Host, Inventory } from "../../../../inventory/model.ts";
import { isList, isMapping } from "../../../../inventory/value.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { listOf } from "../../../../topology/wording.ts";
import { isCollection } from "../../dialect.ts";
import { clusterFlags, valuesOf } from "../../flags/flags.ts";
import { parseConfig, type Source, sourceOf } from "../../flags/source.ts";
import { CLUSTER, membersOfCluster } from "../../groups.ts";
import { DEFAULT_RANGES } from "../../networks.ts";
import { playbookFiles } from "../sources.ts";
import { dropping } from "./fixes.ts";

const FILE = "server_config_yaml";

export const firewallRanges: Rule = {
  id: "firewall-ranges",
  title: "The firewall is opened for other ranges than the cluster's",
  why: "On servers and agents alike, the firewall tasks read the two ranges from server_config_yaml, each as one text. Otherwise they open the default ones.",
  remedy:
    "Write cluster-cidr and service-cidr in server_config_yaml, and set that for k3s_cluster.",
  sources: playbookFiles("roles/prereq/vars/main.yml", "roles/prereq/tasks/main.yml"),
  *check({ inventory }): Outcomes {
    if (!isCollection(inventory)) return;
    const flags = clusterFlags(inventory);
    for (const [flag, usual] of Object.entries(DEFAULT_RANGES)) {
      const origin = flags.list(flag);
      if (!origin.known || origin.value.length === 0) continue;
      const opens = memoise((file: Source): boolean => {
        const stated = valuesOf(file, flag);
        const opened = stated.length > 0 ? stated : [usual];
        return (
          file.open || (!isListIn(file, flag) && origin.value.every((one) => opened.includes(one)))
        );
      });
      const isClosed = (host: Host): boolean => {
        if (inventory.lookup(host, "manage_firewall")?.value === false) return false;
        const file = sourceOf(inventory, host, "server", "config");
        return file ? !opens(file) : origin.value.some((one) => one !== usual);
      };
      const hosts = namesOf(membersOfCluster(inventory).filter(isClosed));
      if (hosts.length === 0) continue;
      yield {
        subject: flag,
        severity: "warning",
        message: `${listOf(hosts)} cannot read ${flag} from ${FILE}, as one text.`,
        consequence: "Where ufw or firewalld runs, the playbook does not open it for that network.",
        origin,
        hosts,
        variables: [FILE],
        fixes: origin.secret ? [] : moveToFile(inventory, flag, origin.value),
      };
    }
  },
};

function isListIn({ definition: { value } }: Source, flag: string): boolean {
  const settings = typeof value === "string" ? parseConfig(value) : value;
  return isMapping(settings) && isList(settings[flag]);
}

/** Offered where the file, new or not, reaches every host. */
function moveToFile(inventory: Inventory, name: string, value: readonly string[]): Fix[] {
  const shared = (inventory.definitions.get(FILE) ?? []).every(
    ({ owner }) => owner.kind === "group" && [CLUSTER, "all"].includes(owner.name),
  );
  const { sources } = clusterFlags(inventory);
  const [drop] = dropping(sources, name);
  const alone = (inventory.definitions.get("extra_server_args") ?? []).length < 2;
  if (!shared || !alone || !drop) return [];
  return [
    {
      title: `Write ${name} in ${FILE}`,
      commands: [...drop.commands, { type: "set-variable", target: "cluster", name, value }],
    },
  ];
}
