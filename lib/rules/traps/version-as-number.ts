import type { Definition } from "../../inventory/model.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Rule } from "../rule.ts";
import { INI_READER } from "./sources.ts";
import { isOwnersLast, setCommands, suspects, whereabouts } from "./suspects.ts";

const VERSION_NAME = /version|release|(?:^|_)(?:tag|ver|channel)$/i;
const LOSES_A_ZERO = /^["']?(-?\d+\.\d+0)["']?$/;

export const versionAsNumber: Rule = {
  id: "version-as-number",
  title: "A version is read as a number",
  why: "Ansible reads 3.10 as the number 3.1. On a host's line one pair of quotes does not help, since they are gone before the value is read.",
  remedy: `Quote it: '3.10' under :vars and in YAML, "'3.10'" on a host's line.`,
  sources: INI_READER,
  releaseBlind: true,
  *check({ inventory }): Outcomes {
    const isSuspect = (definition: Definition): boolean =>
      meant(definition) !== undefined && isOwnersLast(inventory, definition);
    const names = inventory.definitions.keys().filter((name) => VERSION_NAME.test(name));
    for (const definitions of suspects(inventory, isSuspect, names)) {
      const [first] = definitions;
      yield {
        ...whereabouts(definitions),
        severity: "warning",
        message: `${first.name} is written ${meant(first)}, which Ansible reads as the number ${first.value}.`,
        consequence: "Whatever uses it asks for another version than the one written.",
        fixes: [{ title: "Quote it", commands: setCommands(definitions, meant), automatic: true }],
      };
    }
  },
};

function meant({ value, written }: Definition): string | undefined {
  return typeof value === "number" ? LOSES_A_ZERO.exec(written)?.[1] : undefined;
}
