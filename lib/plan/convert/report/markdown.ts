import { codeSpan, escapeText } from "../../markdown.ts";
import { type ConversionReport, type Note, OUTCOMES, type Side, TO_DO } from "../model.ts";

export const REPORT_FILE = "conversion.md";

export function reportTitle({ from, to }: ConversionReport): string {
  const side = ({ title, release }: Side): string => (release ? `${title} (${release})` : title);
  return `From ${side(from)} to ${side(to)}`;
}

export function reportAsMarkdown(report: ConversionReport): string {
  const sections = [
    [TO_DO, report.toDo.map((message) => `- ${escapeText(message)}`)] as const,
    ...Object.entries(OUTCOMES).map(
      ([outcome, title]) =>
        [title, report.notes.filter((note) => note.outcome === outcome).map(bullet)] as const,
    ),
  ];
  const blocks = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => `## ${title}\n\n${lines.join("\n")}`);
  const warning = report.incomplete ? [`**${escapeText(report.incomplete)}**`] : [];
  return `${[`# ${reportTitle(report)}`, ...warning, ...blocks].join("\n\n")}\n`;
}

function bullet({ subject, detail, hosts = [], groups = [], variables = [] }: Note): string {
  const lists = Object.entries({ Hosts: hosts, Groups: groups, Variables: variables })
    .filter(([, names]) => names.length > 0)
    .map(([title, names]) => `\n  - ${title}: ${names.map(codeSpan).join(", ")}`);
  return `- **${escapeText(subject)}.** ${escapeText(detail)}${lists.join("")}`;
}
