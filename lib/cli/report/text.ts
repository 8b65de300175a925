import type { Installer } from "../../installers/installer.ts";
import { groupBy } from "../../inventory/group-by.ts";
import type { Report } from "../../plan/check.ts";
import type { Finding, Unchecked } from "../../topology/finding.ts";
import { count, describeReleases, listOf } from "../../topology/wording.ts";
import { colors, plain } from "../output.ts";
import { type PathOf, placeOf } from "./place.ts";
import { section } from "./section.ts";

const PAINT = { error: colors.red, warning: colors.yellow, info: colors.cyan } as const;

export function textReport(report: Report, installer: Installer, pathOf: PathOf): string {
  const blocks = [
    ...report.findings.map((finding) => textFinding(finding, pathOf)),
    section(
      "Waived",
      report.waived.map(({ id, reason }) => `${id}: ${reason}`),
      colors.dim,
    ),
    section("Not checked", describeUnchecked(report.unchecked), colors.dim),
    summary(report, installer),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

export function textFinding(finding: Finding, pathOf: PathOf): string {
  const { severity, file, line, id, message, consequence, origin, fixes } = finding;
  const place = colors.bold(plain(placeOf(pathOf(file), line)));
  return [
    `${place}: ${PAINT[severity](severity)} ${colors.dim(`[${plain(id)}]`)}`,
    `  ${plain(message)}`,
    ...consequence.split("\n").map((part) => `  ${plain(part)}`),
    ...(origin ? [colors.dim(`  Origin: ${plain(origin)}.`)] : []),
    ...fixes.map(({ title, automatic }, rank) => {
      const label = colors.green(rank === 0 ? "Fix:" : "Or: ");
      return `  ${label} ${plain(title)}${automatic ? colors.dim(" (--fix)") : ""}`;
    }),
  ].join("\n");
}

function describeUnchecked(unchecked: readonly Unchecked[]): string[] {
  return [...groupBy(unchecked, ({ reason }) => reason)].map(
    ([reason, entries]) => `${listOf(entries.map(({ rule }) => rule))}, because ${reason}`,
  );
}

function summary({ findings, release, releases }: Report, installer: Installer): string {
  const tally = (severity: Finding["severity"]): number =>
    findings.filter((finding) => finding.severity === severity).length;
  const errors = tally("error");
  const verdict = errors > 0 ? colors.red(count(errors, "error")) : colors.green("No errors");
  const range = describeReleases(releases, installer.releases);
  const checked = release ? `release ${range}` : `releases ${range}; narrow them with --release`;
  return `${colors.bold(verdict)}, ${count(tally("warning"), "warning")} (${installer.title}, ${checked}).`;
}
