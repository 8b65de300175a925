import { isList, isMapping, type Mapping, toMapping } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { type KnownFact, known, knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { ROUTERS } from "../../components/hosted.ts";
import { ADDITIONAL_PROJECTS, installedProjects } from "../../projects.ts";
import { since } from "../../releases.ts";
import { unlessHidden } from "../conditions.ts";
import { installerFiles } from "../sources.ts";

/** The keys that the tasks read with no default, and what the installer's own router has in them. */
const REQUIRED: Mapping = {
  name: "router",
  replicas: 1,
  namespace: "default",
  serviceaccount: "router",
  ports: ["80:80", "443:443"],
  stats_port: 1936,
  edits: [],
  certificate: {},
};

export const incompleteShard: Rule = {
  id: "incomplete-shard",
  title: "A router shard lacks a key",
  why: `${ROUTERS} replaces the default router whole, and its items inherit nothing from it.`,
  remedy: `Give every item ${listOf(Object.keys(REQUIRED), 8)}.`,
  sources: installerFiles("roles/openshift_hosted/tasks/router.yml"),
  releases: since("3.5"),
  *check(context): Outcomes {
    const { cluster, topology } = context;
    const fact = cluster.value(ROUTERS);
    const list = fact?.definition?.value;
    const managed = topology.components.some(
      (one) => one.kind === "router" && knownValue(one.enabled),
    );
    if (!fact || !managed || !isList(list) || !list.every(isMapping)) return;
    yield* lackingProjects(context, known(list, fact));
    const missing = Object.keys(REQUIRED).filter((key) => list.some((shard) => !(key in shard)));
    if (missing.length === 0) return;
    const completed = list.map((shard, index) => {
      const name = index === 0 ? "router" : `router-${index + 1}`;
      return toMapping(Object.entries({ ...shard, ...REQUIRED, name, ...shard }));
    });
    yield {
      severity: "error",
      message: `Not every router in ${ROUTERS} has ${listOf(missing, 8)}.`,
      consequence:
        "The installer stops at an undefined attribute when it reaches the routers, after the cluster is built.",
      origin: fact,
      fixes: [
        { ...rewrite([fact], ROUTERS, completed), title: "Fill in the default router's values" },
      ],
    };
  },
};

/** Those that the cluster makes for itself, and a name that only Ansible can work out. */
const MAY_EXIST = /^(?:openshift(?:-|$)|kube-|management-infra$)|\{\{/;

function* lackingProjects(context: Context, shards: KnownFact<readonly Mapping[]>): Outcomes {
  const { cluster, release } = context;
  const projects = installedProjects(cluster, release);
  if (!projects.known) return yield { undecided: projects.reason };
  const wanted = new Set(shards.value.flatMap(({ namespace }) => asText(namespace) ?? []));
  const lacking = [...wanted].filter((name) => !projects.value.has(name) && !MAY_EXIST.test(name));
  if (lacking.length === 0) return;
  const written = projects.definition?.value ?? {};
  const added = lacking.map((name) => [name, { default_node_selector: "" }] as const);
  const value = isMapping(written) && toMapping([...Object.entries(written), ...added]);
  yield unlessHidden(context, {
    subject: "project",
    severity: "error",
    message: `${ROUTERS} puts a router in ${listOf(lacking)}, which ${ADDITIONAL_PROJECTS} does not create.`,
    consequence:
      "A fresh install stops when it makes that router's service account, after the cluster is built.",
    origin: shards,
    variables: [ADDITIONAL_PROJECTS],
    fixes: value
      ? [{ ...rewrite([projects], ADDITIONAL_PROJECTS, value), title: `Create ${listOf(lacking)}` }]
      : [],
  });
}
