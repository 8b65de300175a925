import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { blame, usesOf } from "../../../../rules/uses.ts";
import { automatic, removal, superseding } from "../../../../rules/variable-fixes.ts";
import { since } from "../../releases.ts";
import { installerFiles, SANITIZE_INVENTORY, SANITY_CHECKS, STOPS_AT_ONCE } from "../sources.ts";
import { removedVariables } from "./removed.ts";
import { adviceOn, successorOf } from "./successors.ts";

export const removedVariable: Rule = {
  id: "removed-variable",
  title: "A variable that the release has removed",
  why: "The installer keeps a list of variables that it once read, and stops when it meets one, whatever the value. They are usually left over from an older cluster's inventory.",
  remedy: "Rename it to its successor, or remove it.",
  sources: installerFiles(SANITY_CHECKS, SANITIZE_INVENTORY),
  releases: since("3.9"),
  *check(context): Outcomes {
    const { release } = context;
    for (const name of removedVariables(context, release)) {
      const uses = usesOf(context, name);
      if (uses.length === 0) continue;
      const successor = successorOf(name, release);
      const advice = successor ? `Its successor is ${successor}.` : adviceOn(name);
      yield {
        subject: name,
        severity: "error",
        message: `${name} has been removed.${advice ? ` ${advice}` : ""}`,
        consequence: STOPS_AT_ONCE,
        ...blame(uses),
        variables: successor ? [successor] : [],
        fixes: [
          successor ? automatic(superseding(context.inventory, name, successor)) : removal(name),
        ],
      };
    }
  },
};
