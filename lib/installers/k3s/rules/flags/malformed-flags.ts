import { groupBy } from "../../../../inventory/group-by.ts";
import { isList } from "../../../../inventory/value.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Rule } from "../../../../rules/rule.ts";
import { rewrite } from "../../../../rules/variable-fixes.ts";
import type { Fix, Severity } from "../../../../topology/finding.ts";
import { type Dialect, dialectOf } from "../../dialect.ts";
import { sourcesInUse } from "../../flags/flags.ts";
import type { Flaw, Source } from "../../flags/source.ts";
import { AGENT_TASKS, DOES_NOT_START, k3sFiles, playbookFiles, SERVER_TASKS } from "../sources.ts";
import { within } from "./fixes.ts";

const AS_COMMAND = "The install script takes that for the command, in place of server.";

const FLAWS: Readonly<Record<Flaw["code"], (flag?: string) => [string, string, Severity]>> = {
  type: () => ["is not one text of flags", DOES_NOT_START, "error"],
  null: () => ["has no value, which arrives as the word None", AS_COMMAND, "error"],
  quote: () => ["leaves a quote open", DOES_NOT_START, "error"],
  yaml: () => ["is not a YAML mapping of flags", DOES_NOT_START, "error"],
  command: () => ["starts with a word that is no flag", AS_COMMAND, "error"],
  "no-value": (flag) => [`gives --${flag} no value`, DOES_NOT_START, "error"],
  stray: () => [
    "has a word that belongs to no flag",
    "k3s passes over it. Repeat a flag for each of its values, and write a switch's value after =.",
    "warning",
  ],
  nested: (flag) => [
    `gives ${flag} a mapping`,
    "k3s takes only a value or a list of them, such as key=value, and gets garbled text instead.",
    "warning",
  ],
};

export const malformedFlags: Rule = {
  id: "malformed-flags",
  title: "A variable of flags cannot be read",
  why: "The flag variables are one line for a shell, and the config variables the text of a YAML file. The playbooks hand both on unchecked.",
  remedy: "Write flags as --name=value with spaces between, and config.yaml as name: value lines.",
  sources: [...playbookFiles(SERVER_TASKS, AGENT_TASKS), ...k3sFiles("install.sh")],
  *check({ inventory }): Outcomes {
    const dialect = dialectOf(inventory);
    if (dialect === "other") return;
    const users = sourcesInUse(inventory);
    const found = [...users.keys()].flatMap((source) =>
      source.flaws.flatMap((flaw) => (applies(flaw, dialect) ? { source, flaw } : [])),
    );
    const causes = groupBy(found, ({ source, flaw }) => `${source.variable} ${flaw.code}`);
    for (const [subject, alike] of causes) {
      const [{ source, flaw }] = alike;
      const sources = [...new Set(alike.map((one) => one.source))];
      const [fault, consequence, severity] = FLAWS[flaw.code](flaw.flag);
      yield {
        subject,
        severity,
        message: `${source.variable} ${fault}.`,
        consequence,
        ...within(sources, users),
        fixes: sources.length === 1 ? asText(source) : [],
      };
    }
  },
};

/** Only today's playbooks run the install script. The others write the command themselves. */
function applies({ code }: Flaw, dialect: Dialect): boolean {
  return dialect === "collection" || (code !== "null" && code !== "command");
}

function asText(source: Source): Fix[] {
  const { name, value } = source.definition;
  const words = value === null ? [] : value;
  if (source.form !== "args" || source.secret || !isList(words)) return [];
  if (!words.every((word) => typeof word === "string" && word.startsWith("-"))) return [];
  return [{ ...rewrite([source], name, words.join(" ")), title: "Write it as one text" }];
}
