import { groupBy } from "../../../../inventory/group-by.ts";
import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import { referredNames } from "../../../../rules/referred-names.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { blame, isInEffect, usesOf } from "../../../../rules/uses.ts";
import { removal, superseding } from "../../../../rules/variable-fixes.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { atLeast, type Release } from "../../releases.ts";
import { installerFiles } from "../sources.ts";
import { isKnownVariable, isReadBy, releasesReading, variablesReadBy } from "./known-variables.ts";
import { removedVariables } from "./removed.ts";
import { adviceOn, successorOf } from "./successors.ts";

const INSTALLER_NAME =
  /^(?:open_?shif|os[mn]_|oreg_|os_(?:sdn|firewall)_|(?:template|ansible)_service_broker_|gluster)/i;

/** Each has a rule of its own, or is kept from habit and changes nothing by being ignored. */
const EXEMPT = [
  "openshift_master_cluster_method",
  "openshift_release",
  "openshift_deployment_type",
];

const CONSEQUENCE = "The install goes ahead as if the line were not there.";

export const ignoredVariable: Rule = {
  id: "ignored-variable",
  title: "A variable that the release never reads",
  why: "Ansible says nothing about a variable that no role reads. It may be misspelt, too new for the release, or dropped since.",
  remedy:
    "Use the name that the release knows, or remove the line. Waive the finding if your own playbooks read the variable.",
  sources: installerFiles("roles/", "playbooks/", "inventory/"),
  releaseBlind: true,
  *check(context): Outcomes {
    const unexplained: string[] = [];
    for (const name of unreadNames(context)) {
      const better = betterName(context, name);
      if (better || adviceOn(name)) yield withAdvice(context, name, better);
      else unexplained.push(name);
    }
    for (const [why, names] of groupBy(unexplained, (name) => whyUnread(name, context.release))) {
      yield {
        subject: why,
        severity: "warning",
        message: `${listOf(names)} ${agree(names, "is", "are")} ${WORDING[why]}.`,
        consequence: CONSEQUENCE,
        ...blame(names.flatMap((name) => usesOf(context, name))),
        variables: names,
        fixes: [removal(...names)],
      };
    }
  },
};

const WORDING = {
  unknown: "read by no release of the installer",
  early: "read only by later releases",
  dropped: "no longer read by this release",
} as const;

function whyUnread(name: string, release: string): keyof typeof WORDING {
  const [first] = releasesReading(name);
  if (first === undefined) return "unknown";
  return atLeast(release, first as Release) ? "dropped" : "early";
}

function unreadNames(context: Context): string[] {
  const { inventory, releases } = context;
  const unread = [...inventory.definitions.keys()].filter(
    (name) =>
      INSTALLER_NAME.test(name) &&
      !EXEMPT.includes(name) &&
      !releases.some((release) => isReadBy(name, release)),
  );
  if (unread.length === 0) return [];
  const removed = releases.flatMap((release) => removedVariables(context, release));
  const referred = referredNames(inventory);
  return unread.filter(
    (name) => !removed.includes(name) && !referred.has(name) && isInEffect(context, name),
  );
}

function betterName({ release }: Context, name: string): string | undefined {
  const successor = successorOf(name, release);
  return (
    successor ??
    (isKnownVariable(name) ? undefined : nearest(name.toLowerCase(), variablesReadBy(release)))
  );
}

function withAdvice(context: Context, name: string, better: string | undefined): Fault {
  const why = WORDING[whyUnread(name, context.release)];
  return {
    subject: name,
    severity: "warning",
    message: `${name} is ${why}. ${better ? `Did you mean ${better}?` : adviceOn(name)}`,
    consequence: CONSEQUENCE,
    ...blame(usesOf(context, name)),
    fixes: [better ? superseding(context.inventory, name, better) : removal(name)],
  };
}
