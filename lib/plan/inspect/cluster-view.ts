import type { Fact } from "../../topology/fact.ts";
import { capitalise, describeReleases } from "../../topology/wording.ts";
import type { Plan } from "../plan.ts";
import { plannedRelease } from "../releases.ts";
import { componentFields } from "./component-fields.ts";
import { endpointFields } from "./endpoint-fields.ts";
import {
  containerizedFields,
  derivedField,
  factField,
  isPart,
  keepingReferences,
  type Scope,
  settingField,
  sourcesOf,
  unlisted,
  variableField,
} from "./fields.ts";
import type { Field, Section } from "./model.ts";

const STATES_RELEASE = /_(?:release|version|tag)$/;

export function inspectCluster(plan: Plan): Section[] {
  const { context, installer } = plan;
  const { topology, inventory, cluster } = context;
  const scope: Scope = { context, subjects: [cluster.subject], cluster: true };
  const offered = installer
    .settings(context)
    .filter((section) => section.scope === "cluster")
    .map(({ id, title, settings }) => ({
      id: `setting ${id}`,
      title,
      folded: true,
      fields: settings.map((setting) => settingField(scope, setting)),
    }));
  const offeredNames = new Set(offered.flatMap(({ fields }) => fields.flatMap((f) => f.variables)));
  // Facts that the installer's own sections leave out.
  const rest = (label: string, fact: Fact<unknown> | null): Field[] =>
    fact?.variable && !offeredNames.has(fact.variable) ? [restField(scope, label, fact)] : [];
  const sections: Section[] = [
    {
      id: "cluster",
      title: "Cluster",
      fields: [releaseField(plan, scope), ...containerizedFields(scope, [topology.containerized])],
    },
    {
      id: "endpoints",
      title: "Endpoints",
      fields: endpointFields(plan, scope, rest),
    },
    {
      id: "placement",
      title: "Placement",
      folded: true,
      fields: topology.components.flatMap((component) => componentFields(scope, component)),
    },
    ...offered,
    {
      id: "networks",
      title: "Other networks",
      folded: true,
      fields: topology.networks.flatMap(({ title, cidr }) => rest(capitalise(title), cidr)),
    },
  ];
  const shared = [...inventory.variablesOf(cluster.subject).values()]
    .filter(({ owner }) => owner.kind === "group")
    .map(({ name }) => name);
  const others = unlisted(
    shared,
    sections.flatMap(({ fields }) => fields),
  ).map((name) => variableField(scope, name));
  return [
    ...sections,
    { id: "other", title: "Other variables", fields: others, adds: "variable", folded: true },
  ];
}

function restField(scope: Scope, label: string, fact: Fact<unknown>): Field {
  const whole = variableField(scope, fact.variable ?? "");
  if (isPart(fact)) return whole;
  const { id, control, binding } = whole;
  const field = factField(scope, { id, label, control, binding }, [fact]);
  return keepingReferences(scope, field, fact);
}

function releaseField({ installer, releases }: Plan, scope: Scope): Field {
  const [only = null, other] = releases;
  const { inventory, cluster } = scope.context;
  const stating = [...inventory.variablesOf(cluster.subject).values()].filter(
    (each) => STATES_RELEASE.test(each.name) && plannedRelease(installer, each) === only,
  );
  const stated = stating.find(({ name }) => name.endsWith("_release")) ?? stating[0];
  const possible = describeReleases(releases, installer.releases).replace(" and ", " or ");
  const note = `The plan states no release. Its variables fit ${possible}, and it is checked against each.`;
  return derivedField(
    {
      id: "release",
      label: `${installer.title} release`,
      control: { kind: "release" },
      binding: null,
      sources: stated && !other ? sourcesOf(scope, stated) : [],
      ...(other && { note, example: possible }),
    },
    other ? null : only,
  );
}
