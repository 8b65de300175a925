import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, knownUsesOf, variablesIn } from "../../../../rules/uses.ts";
import { removal, setting } from "../../../../rules/variable-fixes.ts";
import { agree, listOf } from "../../../../topology/wording.ts";
import { atLeast, since } from "../../releases.ts";
import { checkRows } from "../conditions.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";
import { ALLOW_UNSUPPORTED, refuse, unsupported } from "./refusals.ts";

export const unsupportedConfiguration: Rule = {
  id: "unsupported-configuration",
  title: "A configuration that the installer calls unsupported",
  why: "The installer refuses set-ups that are known to work badly, such as logging or metrics on NFS, unless it is told that they are meant.",
  remedy: `Change the setting or, for a test cluster, set ${ALLOW_UNSUPPORTED}.`,
  sources: installerFiles(
    "roles/openshift_sanitize_inventory/tasks/unsupported.yml",
    SANITY_CHECKS,
  ),
  releases: since("3.6"),
  *check(context): Outcomes {
    const allowed = context.cluster.flag(ALLOW_UNSUPPORTED, false);
    if (!allowed.known) return yield { undecided: allowed.reason };
    if (allowed.value) return;
    const refused = checkRows(context, unsupported(context), (row, cause) => [
      refuse(row, cause, STOPS_AT_ONCE),
    ]);
    for (const outcome of [...refused, ...onNfs(context)]) {
      if ("undecided" in outcome) yield outcome;
      else
        yield {
          ...outcome,
          fixes: [
            ...(outcome.fixes ?? []),
            { ...setting(ALLOW_UNSUPPORTED, true), title: "Allow unsupported configurations" },
          ],
        };
    }
  },
};

function* onNfs(context: Context): Outcomes {
  const { release } = context;
  if (!atLeast(release, "3.9")) return;
  const families = ["metrics", "logging", "loggingops"];
  if (release !== "3.11") {
    // The old names are copied to the new ones before the check.
    families.push("hosted_metrics", "hosted_logging", "hosted_loggingops", "hosted_registry");
    families.push("prometheus", "prometheus_alertmanager", "prometheus_alertbuffer");
  }
  const uses = families
    .flatMap((family) => knownUsesOf(context, `openshift_${family}_storage_kind`))
    .filter(({ value }) => value === "nfs");
  const names = variablesIn(uses);
  if (names.length === 0) return;
  yield {
    subject: "nfs",
    severity: "error",
    message: `${listOf(names)} ${agree(names, "is", "are")} nfs, which this release does not support there.`,
    consequence: STOPS_AT_ONCE,
    ...blame(uses),
    variables: [...names, ALLOW_UNSUPPORTED],
    fixes: [removal(...names)],
  };
}
