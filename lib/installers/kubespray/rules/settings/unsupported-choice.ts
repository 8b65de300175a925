import { ansibleBool } from "../../../../inventory/value.ts";
import { nearest } from "../../../../rules/nearest.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Fault, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, shown, usesOf } from "../../../../rules/uses.ts";
import { removal, rewrite } from "../../../../rules/variable-fixes.ts";
import { knownValue } from "../../../../topology/fact.ts";
import { asText } from "../../../../topology/variables.ts";
import { listOf } from "../../../../topology/wording.ts";
import { CHOICES, choicesOf } from "../../choices.ts";
import { Options } from "../../options.ts";
import { within } from "../../releases.ts";
import { skippable } from "../asserted.ts";
import { kubesprayFiles, STOPS_EARLY, STOPS_LATE, VALIDATE } from "../sources.ts";

export const unsupportedChoice: Rule = {
  id: "unsupported-choice",
  title: "A setting has a value that this Kubespray does not offer",
  why: "Plugins, runtimes and modes come from fixed lists, which change between releases. Case matters.",
  remedy: "Choose one of the values that the finding lists.",
  sources: kubesprayFiles(VALIDATE, "roles/network_plugin/calico/tasks/check.yml"),
  *check(context): Outcomes {
    for (const [variable, { checked }] of Object.entries(CHOICES)) {
      if (!within(context.release, checked)) continue;
      const uses = usesOf(context, variable);
      const wrong: KnownUse[] = [];
      for (const use of uses) {
        if (!use.known) yield { undecided: use.reason };
        else if (isRefused(context, variable, use)) wrong.push(use);
      }
      if (wrong[0]) yield describe(context, variable, wrong[0], wrong);
    }
  },
};

function isRefused({ release }: Context, variable: string, use: KnownUse): boolean {
  const [name, wanted] = CHOICES[variable]?.given ?? [];
  const actual = name && knownValue(new Options(use.scope, release).value(name));
  const applies = wanted === true ? ansibleBool(actual ?? null) : actual === wanted;
  // An empty or false cloud_provider means none, in the releases that allow it.
  return (
    applies && !choicesOf(variable, release).includes(use.value ? (asText(use.value) ?? "?") : "")
  );
}

function describe(
  context: Context,
  variable: string,
  first: KnownUse,
  all: readonly KnownUse[],
): Fault {
  const choices = choicesOf(variable, context.release).filter((one) => one !== "");
  const written = first.secret ? "" : (asText(first.value) ?? "").toLowerCase();
  const meant = choices.find((one) => one.toLowerCase() === written) ?? nearest(written, choices);
  return {
    subject: variable,
    severity: "error",
    message: `${variable} is ${shown(first)}, and Kubespray takes only ${listOf(choices, choices.length, "or")}.`,
    consequence: CHOICES[variable]?.given ? STOPS_LATE : STOPS_EARLY,
    ...(CHOICES[variable]?.skippable && skippable(context)),
    ...blame(all),
    fixes: [...(meant ? [rewrite(all, variable, meant)] : []), removal(variable)],
  };
}
