import { lineEnding } from "../../inventory/lines.ts";
import type { Definition } from "../../inventory/model.ts";
import { isSecretName } from "../../inventory/secrets.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { INI_READER } from "./sources.ts";
import { distinctPlaces, suspects, whereabouts } from "./suspects.ts";
import { replacing, spliceCommands, textOf } from "./text-fixes.ts";

export const joinedSettings: Rule = {
  id: "joined-settings",
  title: "Two settings share a line under :vars",
  why: "A host's line takes several variables, but a line under :vars takes one: all that follows its first = is the value.",
  remedy: "Give each variable a line of its own.",
  sources: INI_READER,
  releaseBlind: true,
  *check({ inventory }): Outcomes {
    const ofGroups = inventory.groups.values().flatMap((group) => inventory.ownDefinitions(group));
    const names = new Set(ofGroups.map(({ name }) => name));
    for (const definitions of suspects(inventory, (one) => secondSetting(one) !== null, names)) {
      const [first] = definitions;
      const splices = distinctPlaces(definitions).map((one) => {
        const { location, written } = one;
        const from = location.to - written.length + (secondSetting(one)?.value.length ?? 0);
        const text = textOf(inventory, location.file);
        return replacing(
          { ...location, from },
          lineEnding(text) + text.slice(from, location.to).trimStart(),
        );
      });
      const second = isSecretName(first.name) ? undefined : secondSetting(first)?.name;
      yield {
        ...whereabouts(definitions),
        severity: "warning",
        message: `${second ?? "Another setting"} is on the line of ${first.name}, and so is part of its value.`,
        consequence: "The first variable gets a wrong value, and the second is not set at all.",
        variables: second ? [first.name, second] : [first.name],
        fixes: [{ title: "Break the line", commands: spliceCommands(inventory, splices) }],
      };
    }
  },
};

const TWO_SETTINGS = /^(?<value>"[^"]*"|'[^']*'|[^\s"'-]\S*)[ \t]+(?<name>(?<family>[a-z]+)_\w+)=/;

/** Options and environments hold `a_b=c` too, so the second name must be of the first's family. */
function secondSetting(definition: Definition): { value: string; name: string } | null {
  if (definition.syntax !== "ini-vars" || definition.value !== definition.written) return null;
  const { value, name, family } = TWO_SETTINGS.exec(definition.written)?.groups ?? {};
  const related = family === "ansible" || definition.name.startsWith(`${family}_`);
  return value && name && related ? { value, name } : null;
}
