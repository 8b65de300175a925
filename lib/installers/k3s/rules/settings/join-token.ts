import type { Host, Inventory } from "../../../../inventory/model.ts";
import { namesOf } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { removal } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { Variables } from "../../../../topology/variables.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { inEnvironment } from "../../datastore.ts";
import { dialectOf } from "../../dialect.ts";
import { flagsOf } from "../../flags/flags.ts";
import { CLUSTER, isServer, membersOfCluster, serversOf } from "../../groups.ts";
import { AGENT_TASKS, forkFiles, playbookFiles, SERVER_TASKS } from "../sources.ts";

const TOKEN = "token";
const FORK_TOKEN = "k3s_token";

export const joinToken: Rule = {
  id: "join-token",
  title: "A host does not get the first server's token",
  why: "With no token at all, the first server makes one and the playbook hands it on. Once the first server has one in the inventory, every host needs the same.",
  remedy: "Set token once for k3s_cluster, or nowhere.",
  sources: [
    ...playbookFiles(SERVER_TASKS, AGENT_TASKS),
    ...forkFiles("roles/k3s_server/defaults/main.yml"),
  ],
  *check(context): Outcomes {
    const { inventory } = context;
    const [first] = serversOf(inventory);
    const dialect = dialectOf(inventory);
    if (!first) return;
    if (dialect === "kube-vip") yield* forkToken(context, first);
    if (dialect !== "collection" || !inventory.definitions.has(TOKEN)) return;
    const joiners = membersOfCluster(inventory).slice(1);
    const vault = [first, ...joiners].map((host) => inventory.vaultFor(host)).find(Boolean);
    if (vault) return yield { undecided: `${vault} is encrypted, and may set ${TOKEN}` };
    if (joiners.length > 0 && !setsItsOwn(inventory, first))
      yield* compare(inventory, first, joiners);
  },
};

function setsItsOwn(inventory: Inventory, host: Host): boolean {
  const flags = flagsOf(inventory, host);
  const environment = knownValue(inEnvironment(inventory, host, "K3S_TOKEN"));
  return flags.has(TOKEN) || flags.has("token-file") || environment !== false;
}

/** The long form of a token, `K10hash::server:password`, stands for its password. */
function passwordOf(inventory: Inventory, host: Host): string | undefined {
  return knownValue(new Variables(inventory, host).text(TOKEN))?.replace(/^K10\w+::\w+:/, "");
}

function* compare(inventory: Inventory, first: Host, joiners: readonly Host[]): Outcomes {
  const origin = new Variables(inventory, first).value(TOKEN) ?? undefined;
  const password = passwordOf(inventory, first);
  if (password === "") {
    return yield {
      subject: "empty",
      severity: "error",
      message: `${TOKEN} is empty.`,
      consequence:
        "The first server makes its own, which the playbook then hands to no other host.",
      origin,
      fixes: [removal(TOKEN)],
    };
  }
  const flags = flagsOf(inventory, first);
  const apart = flags.has("agent-token") || flags.has("agent-token-file");
  const odd = joiners.filter((host) => {
    const own = inventory.lookup(host, TOKEN);
    if (!own || !origin) return Boolean(own) !== Boolean(origin) && !(own && apart);
    if (apart && !isServer(inventory, host)) return false;
    const other = passwordOf(inventory, host);
    return password !== undefined && other !== undefined && other !== password;
  });
  const hosts = namesOf(odd.filter((host) => !setsItsOwn(inventory, host)));
  if (hosts.length === 0) return;
  yield {
    subject: "differs",
    severity: "error",
    message: `${listOf(hosts)} ${agree(hosts, "does", "do")} not get the same ${TOKEN} as ${first.name}, the first server.`,
    consequence: `${agree(hosts, "It", "They")} cannot join, and the playbook fails.`,
    origin,
    hosts,
    variables: [TOKEN],
    fixes: [
      { ...removal(TOKEN), title: "Let the first server make the token" },
      fromVault(inventory, TOKEN),
    ],
  };
}

function fromVault(inventory: Inventory, name: string): Fix {
  const inside = membersOfCluster(inventory).every((host) => inventory.pathTo(host, CLUSTER));
  const target = [{ kind: "group", name: inside ? CLUSTER : "all" }] as const;
  return {
    title: `Take one ${name} for all hosts from the vault`,
    commands: [
      ...removal(name).commands,
      { type: "set-variable", target, name, value: `{{ vault_${name} }}` },
    ],
  };
}

function* forkToken({ inventory, cluster }: Context, first: Host): Iterable<Fault> {
  const origin = cluster.text(FORK_TOKEN);
  const fixes = [fromVault(inventory, FORK_TOKEN)];
  if (/^some-super-.*-secret-password$/i.test(knownValue(origin) ?? "")) {
    yield {
      subject: "sample",
      severity: "warning",
      message: `${FORK_TOKEN} is still the published sample's.`,
      consequence:
        "Whoever reaches the API can join a server of their own, and so take the cluster.",
      origin: origin ?? undefined,
      fixes,
    };
  } else if (!origin && serversOf(inventory).length > 1 && !inventory.vaultFor(first)) {
    yield {
      subject: "missing",
      severity: "warning",
      message: `There are several servers, and ${FORK_TOKEN} is not set.`,
      consequence:
        "Unless -e or a secrets file sets it, the install stops at an undefined variable.",
      groups: [CLUSTER],
      variables: [FORK_TOKEN],
      fixes,
    };
  }
}
