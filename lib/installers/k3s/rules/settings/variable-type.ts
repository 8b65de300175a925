import { isFalseAsText, isList, isMapping, type Value } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Fault, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, knownUsesOf } from "../../../../rules/uses.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import { asNumber } from "../../../../topology/variables.ts";
import { isCollection } from "../../dialect.ts";
import { API_PORT } from "../../endpoints.ts";
import { playbookFiles, SERVER_TASKS } from "../sources.ts";

interface Shape {
  readonly wanted: string;
  fits(value: Value): boolean;
}

const LIST: Shape = { wanted: "a list", fits: isList };

const SHAPES: Readonly<Record<string, Shape>> = {
  extra_service_envs: LIST,
  extra_manifests: LIST,
  extra_install_envs: {
    wanted: "a mapping",
    fits: (value) => value === null || (isList(value) ? value.every(isMapping) : isMapping(value)),
  },
  [API_PORT]: {
    wanted: "a port number",
    fits: (value) => {
      const port = asNumber(value) ?? 0;
      return Number.isInteger(port) && port > 0 && port < 65536;
    },
  },
};

export const variableType: Rule = {
  id: "k3s-variable-type",
  title: "A variable has the wrong type for the roles",
  why: "The roles loop over lists and merge mappings as they come. They test switches without the bool filter, so the text false, which is what an INI file gives, counts as true.",
  remedy: "Write the type that the sample shows. In INI, write False with a capital.",
  sources: playbookFiles("inventory-sample.yml", SERVER_TASKS, "roles/prereq/tasks/main.yml"),
  *check(context): Outcomes {
    if (!isCollection(context.inventory)) return;
    for (const [name, { wanted, fits }] of Object.entries(SHAPES)) {
      const uses = knownUsesOf(context, name).filter(({ value }) => !fits(value));
      if (uses.length > 0) yield misshapen(name, wanted, uses);
    }
    for (const name of ["manage_firewall", "user_kubectl"]) {
      const uses = knownUsesOf(context, name).filter(({ value }) => isFalseAsText(value));
      if (uses.length === 0) continue;
      yield {
        subject: name,
        severity: "warning",
        message: `${name} is text, not a boolean.`,
        consequence: "The roles take it as true.",
        ...blame(uses),
        fixes: [{ ...rewrite(uses, name, false), automatic: true }],
      };
    }
  },
};

function misshapen(name: string, wanted: string, uses: readonly KnownUse[]): Fault {
  const [{ definition, secret } = { definition: null, secret: true }, second] = uses;
  const text = definition?.value;
  const wraps = wanted === LIST.wanted && !secret && !second && typeof text === "string";
  return {
    subject: name,
    severity: "error",
    message: `${name} is not ${wanted}.`,
    consequence: "The task that reads it fails.",
    ...blame(uses),
    fixes:
      wraps && /^[^[{\n]+$/.test(text)
        ? [{ ...rewrite(uses, name, [text]), title: "Write it as a list" }]
        : [],
  };
}
