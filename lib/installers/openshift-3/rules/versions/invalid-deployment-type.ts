import type { Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { shown } from "../../../../rules/uses.ts";
import {
  automatic,
  removal,
  renaming,
  rewrite,
  setting,
} from "../../../../rules/variable-fixes.ts";
import { byDefault, type KnownFact, knownValue } from "../../../../topology/fact.ts";
import { deploymentType } from "../../deployment-type.ts";
import { atLeast, atMost } from "../../releases.ts";
import { type Condition, unlessHidden } from "../conditions.ts";
import { installerFiles, SANITIZE_INVENTORY, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";

const OLD_NAME = "deployment_type";
const NEW_NAME = "openshift_deployment_type";
const TYPES = ["origin", "openshift-enterprise"];
const EARLY_TYPES = ["online", "enterprise", "atomic-enterprise"];

/** The names under which a release takes the deployment type, the one that wins first. */
export function typeVariables(release: string): readonly string[] {
  return atLeast(release, "3.6") ? [NEW_NAME, OLD_NAME] : [OLD_NAME];
}

export function deploymentTypeOf({ cluster }: Context): string | undefined {
  return knownValue(deploymentType(cluster));
}

export function deployedAs(type: string): Condition {
  return (context) => byDefault(deploymentTypeOf(context) === type);
}

export const invalidDeploymentType: Rule = {
  id: "invalid-deployment-type",
  title: "The deployment type is missing or unknown",
  why: `It chooses the packages and images: origin for Origin and OKD, openshift-enterprise for Red Hat's product. Up to 3.5 it is read from ${OLD_NAME} alone.`,
  remedy: "Set it to origin or openshift-enterprise in the variables of OSEv3.",
  sources: installerFiles(
    SANITY_CHECKS,
    SANITIZE_INVENTORY,
    "playbooks/byo/openshift-cluster/config.yml",
  ),
  *check(context): Outcomes {
    const { cluster, release } = context;
    const names = typeVariables(release);
    const [fact, second] = names.flatMap((name) => cluster.value(name) ?? []);
    if (!fact) {
      // Where it is set but does not reach the master, the rule on groups has the cause.
      if (!names.some((name) => setOnClusterGroup(context, name))) {
        yield unlessHidden(context, missing(context));
      }
    } else if (!fact.known) yield { undecided: fact.reason };
    else if (!isValid(fact.value, release)) yield invalid(fact);
    else if (second?.known && second.value !== fact.value) yield conflict(fact, second, release);
  },
};

function setOnClusterGroup({ inventory, clusterGroup }: Context, name: string): boolean {
  const group = inventory.groups.get(clusterGroup);
  return group !== undefined && inventory.lookup(group, name) !== undefined;
}

function isValid(value: Value, release: string): boolean {
  const valid = atMost(release, "3.6") ? [...TYPES, ...EARLY_TYPES] : TYPES;
  return typeof value === "string" && valid.includes(value);
}

function missing({ cluster, release }: Context): Fault {
  const [name = OLD_NAME] = typeVariables(release);
  const tooNew = cluster.value(NEW_NAME);
  return {
    severity: "error",
    message: tooNew
      ? `${OLD_NAME} is not set, and ${NEW_NAME} takes its place only from 3.6.`
      : `${name} is not set.`,
    consequence: STOPS_AT_ONCE,
    origin: tooNew ?? undefined,
    variables: [name, OLD_NAME],
    fixes: tooNew
      ? [automatic(renaming(NEW_NAME, OLD_NAME))]
      : TYPES.map((type) => setting(name, type)),
  };
}

function invalid(fact: KnownFact<Value>): Fault {
  const name = fact.variable ?? NEW_NAME;
  return {
    severity: "error",
    message: `${name} is ${shown(fact)}, where the installer takes origin or openshift-enterprise.`,
    consequence: STOPS_AT_ONCE,
    origin: fact,
    fixes: TYPES.map((type) => rewrite([fact], name, type)),
  };
}

function conflict(current: KnownFact<Value>, old: KnownFact<Value>, release: string): Fault {
  const stops = atMost(release, "3.7");
  return {
    severity: stops ? "error" : "warning",
    message: `${NEW_NAME} is ${shown(current)}, but ${OLD_NAME} is ${shown(old)}.`,
    consequence: stops ? STOPS_AT_ONCE : `The installer goes by ${NEW_NAME}.`,
    origin: old,
    variables: [NEW_NAME],
    fixes: [removal(OLD_NAME)],
  };
}
