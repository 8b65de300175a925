import type { Host } from "../../../../inventory/model.ts";
import { isFalseAsText } from "../../../../inventory/value.ts";
import { firstDoubt, namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { asksForDatabase, DATASTORE, EXTERNAL, hasDatabase } from "../../datastore.ts";
import { dialectOf, ENDPOINT_VARIABLES } from "../../dialect.ts";
import { groupsOf, serversOf } from "../../groups.ts";
import { k3sFiles, NEVER_JOINED, playbookFiles, SERVER_TASKS } from "../sources.ts";

const APART = "Each server makes a cluster of its own, with its state in SQLite.";

export const datastore: Rule = {
  id: "k3s-datastore",
  title: "The servers do not share one datastore",
  why: "Several servers form an etcd cluster, unless use_external_database is set. That only leaves out the joining: each server must also be given datastore-endpoint.",
  remedy: "Set both for every server, or neither.",
  sources: [...playbookFiles("README.md", SERVER_TASKS), ...k3sFiles("pkg/cluster/managed.go")],
  *check(context): Outcomes {
    const { inventory } = context;
    const dialect = dialectOf(inventory);
    const servers = serversOf(inventory);
    const told = servers.map((host) => hasDatabase(inventory, host));
    const lacking = servers.filter((_, index) => knownValue(told[index]) === false);
    if (dialect === "legacy") return yield* unjoined(context, lacking);
    if (dialect !== "collection") return;
    const asked = asksForDatabase(inventory);
    if (!asked.known) return yield { undecided: asked.reason };
    if (asked.value) {
      yield* firstDoubt(told, (fact) => fact);
      if (lacking.length > 0) yield withoutEndpoint(context, lacking);
    } else if (servers.length > 1 && told.some((fact) => knownValue(fact))) {
      yield {
        subject: "flag",
        severity: lacking.length > 0 ? "error" : "warning",
        message: `${lacking.length > 0 ? "Some" : "The"} servers have ${DATASTORE}, but ${EXTERNAL} is not set.`,
        consequence:
          "The playbook configures them to form an etcd cluster, which k3s passes over wherever it is given a database.",
        origin: asked,
        location: told.find((fact) => fact.definition)?.definition?.location,
        hosts: namesOf(lacking),
        variables: [DATASTORE],
        fixes: lacking.length > 0 ? [] : [rewrite([asked], EXTERNAL, true)],
      };
    }
  },
};

function withoutEndpoint({ inventory, cluster }: Context, lacking: readonly Host[]): Fault {
  const servers = serversOf(inventory);
  const origin = cluster.value(EXTERNAL) ?? undefined;
  const some = lacking.length < servers.length;
  const hosts = namesOf(lacking);
  const stated = isFalseAsText(knownValue(origin)) ? "is text, which counts as true" : "is set";
  const embedded: Fix = {
    ...rewrite(origin ? [origin] : [], EXTERNAL, false),
    title: `Use the embedded ${servers.length > 1 ? "etcd" : "SQLite"}`,
  };
  const value = "{{ vault_datastore_endpoint }}";
  const supply: Fix = {
    title: `Take ${DATASTORE} from the vault`,
    commands: [{ type: "set-variable", target: "cluster", name: DATASTORE, value }],
  };
  return {
    subject: "endpoint",
    severity: servers.length > 1 ? "error" : "warning",
    message: `${EXTERNAL} ${stated}, but ${some ? `${listOf(hosts)} ${agree(hosts, "has", "have")} no` : "no server has"} ${DATASTORE}.`,
    consequence:
      servers.length > 1 ? `${APART} ${NEVER_JOINED}` : "The server keeps its state in SQLite.",
    origin,
    hosts: some ? hosts : [],
    variables: [DATASTORE, "extra_server_args", "server_config_yaml"],
    fixes: some ? [] : [embedded, supply],
  };
}

function* unjoined({ inventory }: Context, lacking: readonly Host[]): Outcomes {
  if (lacking.length < 2 || !inventory.definitions.has(ENDPOINT_VARIABLES.legacy)) return;
  yield {
    subject: "legacy",
    severity: "warning",
    message: `There are ${lacking.length} servers and no ${DATASTORE}, but k3s-ansible before 2023 does not join servers.`,
    consequence: `Unless you run a fork that does: ${APART.replace("Each", "each")}`,
    hosts: namesOf(lacking),
    groups: [groupsOf(inventory).master],
  };
}
