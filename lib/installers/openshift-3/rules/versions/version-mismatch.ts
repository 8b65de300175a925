import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, knownUsesOf, shown } from "../../../../rules/uses.ts";
import { asking, removal, rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import type { Severity } from "../../../../topology/finding.ts";
import { asText } from "../../../../topology/variables.ts";
import { atLeast, atMost, parseRelease, since } from "../../releases.ts";
import { installerFiles, STOPS_AT_ONCE } from "../sources.ts";
import { deploymentTypeOf } from "./invalid-deployment-type.ts";
import { flawOf, IMAGE_TAG, PKG_VERSION, RELEASE } from "./version-format.ts";

export const versionMismatch: Rule = {
  id: "version-mismatch",
  title: "The release, image tag and package version disagree",
  why: "From 3.10 the image tag and the package version must contain the release. Before that, the packages that get installed must begin with it. Origin's 1.1 to 1.5 are Red Hat's 3.1 to 3.5, and each product knows only its own numbers.",
  remedy: "Give all three the same version, or keep only openshift_release.",
  sources: installerFiles("roles/openshift_version/tasks/"),
  releases: since("3.2"),
  *check(context): Outcomes {
    const [stated] = knownUsesOf(context, RELEASE);
    if (stated ? flawOf(context, stated) : context.cluster.has(RELEASE)) return;
    if (!stated && !atLeast(context.release, "3.10")) return;
    const wanted = (asText(stated?.value) ?? context.release).replace(/^v/, "");
    if (stated) yield* otherProduct(context, stated, wanted);
    for (const name of [IMAGE_TAG, PKG_VERSION]) {
      for (const use of knownUsesOf(context, name)) {
        const severity = flawOf(context, use) ? undefined : severityOf(context, use, wanted);
        if (!severity) continue;
        yield {
          subject: name,
          severity,
          message: `${name} is ${shown(use)}, which does not go with the release, ${stated ? shown(stated) : wanted}.`,
          consequence:
            severity === "error" ? STOPS_AT_ONCE : "The cluster runs parts of two releases.",
          ...blame([use]),
          variables: [RELEASE],
          fixes: [removal(name), asking([use], name, example(name, wanted))],
        };
      }
    }
  },
};

function example(name: string, wanted: string): string {
  const full = wanted.split(".").length > 2 ? wanted : `${wanted}.0`;
  return `${name === IMAGE_TAG ? "v" : "-"}${full}`;
}

function severityOf(context: Context, use: KnownUse, wanted: string): Severity | undefined {
  const text = asText(use.value) ?? "";
  if (atLeast(context.release, "3.10")) return text.includes(wanted) ? undefined : "error";
  const version = text.replace(/^[v-]/, "");
  if (
    !/^\d/.test(version) ||
    version.startsWith(wanted) ||
    wanted.startsWith(version.replace(/\*$/, ""))
  ) {
    return undefined;
  }
  if (use.definition.name === PKG_VERSION && hasRpmMaster(context)) return "error";
  return parseRelease(version) === parseRelease(wanted) ? undefined : "warning";
}

function hasRpmMaster({ topology }: Context): boolean {
  return knownValue(topology.members.master[0]?.machine.containerized.value) === false;
}

function* otherProduct(context: Context, stated: KnownUse, wanted: string): Outcomes {
  const type = deploymentTypeOf(context);
  const major = type === "origin" ? "1" : "3";
  if (!type || !atMost(context.release, "3.5") || parseRelease(wanted) !== context.release) return;
  if (wanted.startsWith(major)) return;
  const mended = `v${major}.${context.release.slice(2)}`;
  yield {
    subject: RELEASE,
    // With a private build, either numbering can be right.
    severity: "warning",
    message: `${RELEASE} is ${shown(stated)}, but ${type} calls that release ${mended}.`,
    consequence: "The public repositories have no packages or images of that version.",
    ...blame([stated]),
    fixes: [rewrite([stated], RELEASE, mended)],
  };
}
