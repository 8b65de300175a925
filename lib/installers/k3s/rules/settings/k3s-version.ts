import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, shown, usesOf } from "../../../../rules/uses.ts";
import { proposing, rewrite } from "../../../../rules/variable-fixes.ts";
import { asText } from "../../../../topology/variables.ts";
import { dialectOf } from "../../dialect.ts";
import {
  buildOf,
  K3S_VERSION,
  minorOf,
  NEWEST_MINOR,
  OLDEST_MINOR,
  parseRelease,
  statedMinor,
} from "../../releases.ts";
import { k3sFiles, playbookFiles, SERVER_TASKS } from "../sources.ts";

/** It goes into a URL as it stands, where the plus may be escaped. Early tags had no suffix. */
const TAG = /^v(?:\d+\.\d+\.\d+(?:-rc\d+)?(?:\+|%2[Bb])k3s\.?\d+|(?:0\.\d+|1\.0)\.\d+)$/;

export const k3sVersion: Rule = {
  id: "k3s-version",
  title: "k3s_version names no release, or differs between hosts",
  why: "The version is the tag to download, such as v1.33.4+k3s1. Kubernetes supports no node that is newer than its API.",
  remedy: "Write the whole tag, once for k3s_cluster.",
  sources: [
    ...playbookFiles(SERVER_TASKS),
    ...k3sFiles("install.sh"),
    "kubernetes.io/releases/version-skew-policy",
  ],
  *check(context): Outcomes {
    if (dialectOf(context.inventory) === "other") return;
    const tags: KnownUse[] = [];
    for (const use of usesOf(context, K3S_VERSION)) {
      if (!use.known) yield { undecided: use.reason };
      else if (TAG.test(asText(use.value) ?? "")) tags.push(use);
      // Offline, the program comes from the folder, and an empty version means the stable one.
      else if (!use.scope.has("airgap_dir") && use.value !== "") yield malformed(context, use);
    }
    const minor = statedMinor(context.inventory);
    if (minor === null) return;
    const lead = tags.find(({ scope }) => scope.subject === context.cluster.subject);
    const others = tags.filter(({ value }) => minorOf(String(value)) !== minor);
    if (lead && others.length > 0) yield uneven(lead, others);
    if (minor < OLDEST_MINOR || minor > NEWEST_MINOR) {
      yield {
        subject: "unknown",
        severity: "info",
        message: `Slipway knows k3s 1.${OLDEST_MINOR} to 1.${NEWEST_MINOR}, and the plan is for 1.${minor}.`,
        consequence: `It is checked as ${context.release}.`,
        origin: lead,
      };
    }
  },
};

function malformed({ release }: Context, use: KnownUse): Fault {
  const written = typeof use.value === "string" ? use.value : use.definition.written;
  const [, version, build = "1"] = /(1\.\d+\.\d+)(?:.k3s(\d+))?/.exec(written) ?? [];
  const tag = version ? `v${version}+k3s${build}` : buildOf(parseRelease(written) ?? release);
  return {
    subject: "form",
    severity: "error",
    message: `${K3S_VERSION} is ${shown(use)}, which is not a tag of k3s such as ${tag}.`,
    consequence: "There is nothing to download under that name, and the install stops.",
    ...blame([use]),
    fixes: [proposing([use], K3S_VERSION, tag)],
  };
}

function uneven(lead: KnownUse, others: readonly KnownUse[]): Fault {
  return {
    subject: "uneven",
    severity: "warning",
    message: `The first server gets k3s ${shown(lead)}, and other hosts ${shown(others[0] ?? lead)}.`,
    consequence:
      "That suits only an upgrade in progress. A node that is newer than a server is unsupported.",
    ...blame(others),
    fixes: [rewrite(others, K3S_VERSION, lead.value)],
  };
}
