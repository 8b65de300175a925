import { groupBy } from "../../../../inventory/group-by.ts";
import { isJson } from "../../../../inventory/is-json.ts";
import { readLiteral } from "../../../../inventory/python/read-literal.ts";
import type { Value } from "../../../../inventory/value.ts";
import { isList, isMapping } from "../../../../inventory/value.ts";
import { firstDoubt } from "../../../../rules/machines.ts";
import type { Outcomes } from "../../../../rules/outcomes.ts";
import type { Context, Rule } from "../../../../rules/rule.ts";
import { blame, type KnownUse, knownUsesOf, ownersOf, usesOf } from "../../../../rules/uses.ts";
import type { Command } from "../../../../topology/command.ts";
import type { Fix } from "../../../../topology/finding.ts";
import { listOf } from "../../../../topology/wording.ts";
import { NODE_LABELS } from "../../declared-labels.ts";
import { atLeast } from "../../releases.ts";
import { checkRows } from "../conditions.ts";
import { installerFiles, SANITY_CHECKS, STOPS_AT_ONCE, STOPS_PART_WAY } from "../sources.ts";
import { isReadBy } from "../variables/known-variables.ts";
import { guessStructure } from "./guess-structure.ts";
import { CHECKED_AS_JSON, type Structure, structureOf } from "./structures.ts";

export const wrongStructure: Rule = {
  id: "wrong-structure",
  title: "A list or mapping arrives as something else",
  why: "In an INI file, a value that is not wholly a Python literal silently stays text: one unquoted word, a lower-case true or a missing bracket is enough. On a host's line the whole value needs outer quotes too.",
  remedy: `Quote every word inside it, write True and False with capitals, and on a host's line put double quotes round the whole: "{'region': 'infra'}".`,
  sources: installerFiles(SANITY_CHECKS, "roles/lib_utils/filter_plugins/oo_filters.py"),
  check(context): Outcomes {
    const { release, inventory } = context;
    const rows = [...inventory.definitions].flatMap(([name, definitions]) => {
      const asJson = release === "3.11" && CHECKED_AS_JSON.includes(name);
      const structure = structureOf(name) ?? (asJson ? JSON_ONLY : undefined);
      if (!structure || (!asJson && !isReadBy(name, release) && name !== NODE_LABELS)) return [];
      const fits = structure.shape === "list" ? isList : isMapping;
      return definitions.every(({ value }) => fits(value)) ? [] : [{ ...structure, name, asJson }];
    });
    return checkRows(context, rows, (row) => checkVariable(context, row));
  },
};

const JSON_ONLY: Structure = { shape: "mapping", releases: ["3.11"], when: [] };

type Row = Structure & { readonly name: string; readonly asJson: boolean };

function* checkVariable(context: Context, row: Row): Outcomes {
  const { name, shape, asJson } = row;
  const uses = usesOf(context, name);
  yield* firstDoubt(uses, (use) => use);
  const wrong = knownUsesOf(context, name).filter(
    ({ value }) => !isUsable(value, row, context.release),
  );
  const [first] = wrong;
  if (!first) return;
  const { origin, hosts = [], groups } = blame(wrong);
  const kind = typeof first.value === "string" ? "text" : "the wrong type";
  yield {
    subject: name,
    severity: "error",
    message: `${name}${hosts.length > 0 ? ` on ${listOf(hosts)}` : ""} reaches the installer as ${kind}, not as a ${shape}.`,
    consequence: asJson ? STOPS_AT_ONCE : STOPS_PART_WAY,
    origin,
    hosts,
    groups,
    fixes: mend(wrong, row),
  };
}

function isUsable(value: Value, row: Row, release: string): boolean {
  const fits = row.shape === "list" ? isList : isMapping;
  if (typeof value !== "string")
    return value === null || fits(value) || row === JSON_ONLY || !structureOf(row.name);
  if (value === "") return !row.asJson;
  if (row.direct?.includes(release)) return false;
  if (row.asJson) return isJson(value);
  // From 3.9 a filter reads the labels before any template does, and takes Python but not JSON.
  const json = row.name !== NODE_LABELS || !atLeast(release, "3.9");
  return fits(readLiteral(value, { json })?.value);
}

function mend(uses: readonly KnownUse[], { name, shape }: Row): Fix[] {
  const commands: Command[] = [];
  for (const [text, alike] of groupBy(uses, ({ value }) =>
    typeof value === "string" ? value : JSON.stringify(value),
  )) {
    const value = guessStructure(text, shape);
    // A value that came through a reference has to be mended where it is written.
    if (value === undefined || alike.some((use) => use.value !== use.definition.value)) return [];
    commands.push({ type: "set-variable", target: ownersOf(alike), name, value });
  }
  return [
    { title: `Write it as a ${shape}`, commands, automatic: !uses.some(({ secret }) => secret) },
  ];
}
