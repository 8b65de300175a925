import { existsSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { convertPlan } from "../../plan/convert/convert.ts";
import { type ConversionReport, type Note, OUTCOMES, TO_DO } from "../../plan/convert/model.ts";
import { REPORT_FILE, reportAsMarkdown, reportTitle } from "../../plan/convert/report/markdown.ts";
import { listOf } from "../../topology/wording.ts";
import { CliError } from "../cli-error.ts";
import { COMPANIONS } from "../load-files.ts";
import { loadPlan } from "../load-plan.ts";
import { colors, plain, print, printError, printJson } from "../output.ts";
import { section } from "../report/section.ts";
import { writeFolder } from "../write-files.ts";

interface Options {
  readonly to: string;
  readonly out: string;
  readonly toRelease?: string;
  readonly release?: string;
  readonly format: "text" | "json";
}

const MOST_NAMES = 6;

export async function run(file: string, options: Options): Promise<number> {
  const { to, out, toRelease, release, format } = options;
  const { plan, report } = await convertPlan(await loadPlan(file, { release }), to, toRelease);
  const exported = await plan.installer.exports?.(plan.context);
  const texts = new Map([
    ...plan.files.texts,
    ...(exported?.texts ?? []),
    [REPORT_FILE, reportAsMarkdown(report)],
  ]);
  const files = [...texts.keys()];
  requireRoom(file, out, files);
  writeFolder(out, texts);

  const blanks = exported?.blanks ?? [];
  if (format === "json") printJson({ ...report, files, blanks });
  else
    print([...sectionsOf(report, blanks), plain(`Wrote ${listOf(files)} to ${out}.`)].join("\n\n"));
  if (report.incomplete) printError(report.incomplete);
  return report.incomplete ? 1 : 0;
}

function requireRoom(source: string, out: string, files: readonly string[]): void {
  // Ansible reads an inventory folder to any depth.
  if (statSync(source).isDirectory() && (resolve(out) + sep).startsWith(resolve(source) + sep)) {
    throw new CliError(`${out} would become part of the plan in ${source}. Give a folder outside.`);
  }
  const taken = [...files, ...COMPANIONS].filter((name) => existsSync(join(out, name)));
  if (taken.length > 0) {
    throw new CliError(`${out} already holds ${listOf(taken)}. Give a new or empty folder.`);
  }
}

function sectionsOf(report: ConversionReport, blanks: readonly string[]): string[] {
  const noted = Object.entries(OUTCOMES).map(([outcome, title]) =>
    section(title, report.notes.filter((note) => note.outcome === outcome).flatMap(linesOf)),
  );
  const open = [section(TO_DO, report.toDo), section("Left blank", blanks)];
  return [colors.bold(reportTitle(report)), ...noted, ...open].filter(Boolean);
}

function linesOf({
  outcome,
  subject,
  detail,
  hosts = [],
  groups = [],
  variables = [],
}: Note): string[] {
  const lists = outcome === "carried" ? [] : [hosts, groups, variables];
  return [
    `${subject}: ${detail}`,
    ...lists.filter(({ length }) => length > 0).map((names) => `    ${listOf(names, MOST_NAMES)}`),
  ];
}
