import {
  isList,
  isMapping,
  type Mapping,
  toMapping,
  type Value,
} from "../../../../inventory/value.ts";
import { isDnsName } from "../../../../rules/names/dns-name.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { sealed } from "../../../../rules/uses.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { labelsOfMapping, parseLabels } from "../../../../topology/selector.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { NODE_GROUPS } from "../../node-groups.ts";
import { roleKey } from "../../node-roles.ts";
import { since } from "../../releases.ts";
import { installerFiles, STOPS_AT_ONCE } from "../sources.ts";
import { isArgumentList, toArgumentList } from "../typing/arguments.ts";

interface Flaw {
  readonly subject: string;
  readonly message: string;
  readonly late?: boolean;
  readonly mend?: { readonly title: string; readonly list: readonly Value[] };
}

export const nodeGroupList: Rule = {
  id: "node-group-list",
  title: "The list of node groups is malformed or incomplete",
  why: "Each group needs a unique name and a list of key=value labels, and the list must hold a group for masters and one for infra nodes. A kubelet argument is always a list of strings.",
  remedy:
    "Write each group like {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}.",
  sources: installerFiles(
    "roles/lib_utils/action_plugins/node_group_checks.py",
    "roles/openshift_node_group/tasks/create_config.yml",
  ),
  releases: since("3.10"),
  *check({ cluster }): Outcomes {
    const stated = cluster.value(NODE_GROUPS);
    if (!stated) return;
    const fact = sealed(stated);
    if (!fact.known) return yield { undecided: fact.reason };
    if (!isList(fact.value)) return;
    for (const { subject, message, late, mend } of flawsOf(fact.value)) {
      yield {
        subject,
        severity: "error",
        message,
        consequence: late
          ? "Nodes of that group cannot start, and the install times out waiting for them."
          : STOPS_AT_ONCE,
        origin: fact,
        fixes: mend ? [{ ...rewrite([fact], NODE_GROUPS, mend.list), title: mend.title }] : [],
      };
    }
  },
};

function* flawsOf(list: readonly Value[]): Iterable<Flaw> {
  const seen = new Set<Value>();
  for (const [index, entry] of list.entries()) {
    if (!isMapping(entry) || typeof entry.name !== "string") {
      yield {
        subject: `entry-${index + 1}`,
        message: `Entry ${index + 1} of ${NODE_GROUPS} is not a group with a name.`,
      };
    } else if (seen.has(entry.name)) {
      const mend = { title: "Remove the second one", list: list.toSpliced(index, 1) };
      yield {
        subject: `${entry.name}-twice`,
        message: `${NODE_GROUPS} defines ${entry.name} twice.`,
        mend,
      };
    } else {
      seen.add(entry.name);
      yield* flawsOfGroup(entry.name, entry, (mended) =>
        list.with(index, toMapping(Object.entries({ ...entry, ...mended }))),
      );
    }
  }
  if (list.every((entry) => isMapping(entry) && isList(entry.labels))) yield* missingRoles(list);
}

function* flawsOfGroup(
  name: string,
  { labels, edits }: Mapping,
  change: (mended: Mapping) => Value[],
): Iterable<Flaw> {
  if (!isDnsName(name)) {
    const message = `The node group ${name} becomes a config map, whose name may hold only lower-case letters, digits, - and dots.`;
    yield { subject: `${name}-name`, message, late: true };
  }
  if (!isList(labels)) {
    const meant = typeof labels === "string" ? parseLabels(labels) : labelsOfMapping(labels ?? {});
    const mend = meant && {
      title: "Write them as a list",
      list: change({ labels: [...meant].map((label) => label.join("=")) }),
    };
    yield {
      subject: `${name}-labels`,
      message: `The labels of the node group ${name} are not a list.`,
      mend,
    };
  } else if (labels.some((label) => typeof label !== "string" || !parseLabels(label))) {
    yield {
      subject: `${name}-labels`,
      message: `A label of the node group ${name} is not of the form key=value.`,
      late: true,
    };
  }
  const loose = isList(edits) ? edits.filter(isLooseArgument) : [];
  if (isList(edits) && loose.length > 0) {
    const mended = edits.map((edit) =>
      isLooseArgument(edit) ? { ...edit, value: toArgumentList(edit.value) } : edit,
    );
    yield {
      subject: `${name}-edits`,
      message: `In the node group ${name}, the value of ${listOf(loose.map(({ key }) => String(key)))} is not a list of strings.`,
      late: true,
      mend: { title: "Write it as a list of strings", list: change({ edits: mended }) },
    };
  }
}

function isLooseArgument(edit: Value): edit is Mapping {
  if (!isMapping(edit) || typeof edit.key !== "string" || edit.action !== undefined) return false;
  const { key, value } = edit;
  if (!/^kubeletArguments\.[\w-]+$/.test(key) || value === undefined || value === null)
    return false;
  // yedit reads a text value as YAML, so one in brackets is a list too.
  return !isArgumentList(value) && !asText(value)?.startsWith("[");
}

/** The installer looks for each label as a whole entry of some group's list. */
function* missingRoles(list: readonly Value[]): Iterable<Flaw> {
  const groups = list.filter(isMapping);
  const labels = groups.flatMap((group) => group.labels ?? []);
  for (const role of ["master", "infra"] as const) {
    const label = `${roleKey(role)}=true`;
    if (labels.includes(label)) continue;
    const name = `node-config-${role}`;
    const taken = groups.find((group) => group.name === name);
    const mended = taken
      ? groups.map((group) =>
          group === taken
            ? { ...group, labels: [...(isList(group.labels) ? group.labels : []), label] }
            : group,
        )
      : [...groups, { name, labels: [label] }];
    yield {
      subject: role,
      message: `No group in ${NODE_GROUPS} lists the label ${label}.`,
      mend: { title: taken ? `Add it to ${name}` : `Add the group ${name}`, list: mended },
    };
  }
}
